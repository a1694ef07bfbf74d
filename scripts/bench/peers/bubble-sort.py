size = 5000
items: list[int] = []
value = 1
for i in range(size):
    value = value * 75 % 65537
    items.append(value)
for i in range(1, size):
    for j in range(size - i):
        if items[j] > items[j + 1]:
            held = items[j]
            items[j] = items[j + 1]
            items[j + 1] = held
print(items)
