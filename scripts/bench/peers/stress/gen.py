import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 30)
print(count)
print(*(random.randint(-99, 99) for _ in range(count)))
