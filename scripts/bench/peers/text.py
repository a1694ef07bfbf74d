letters = "abcdefghijklmnopqrstuvwxyz"
for row in range(1, 4001):
    line = ""
    for i in range(1, 1001):
        line = line + letters[(row + i) % 26]
        if i % 10 == 0:
            line = line + str(i) + " "
    print(line.upper() + str(len(line)))
