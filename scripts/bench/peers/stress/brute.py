count = int(input())
numbers = [int(word) for word in input().split()]
print(max(sum(numbers[start:end + 1]) for start in range(count) for end in range(start, count)))
