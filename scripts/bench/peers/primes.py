count = 0
for n in range(2, 300001):
    is_prime = True
    divisor = 2
    while is_prime and divisor * divisor <= n:
        if n % divisor == 0:
            is_prime = False
        divisor = divisor + 1
    if is_prime:
        count = count + 1
print(count)
