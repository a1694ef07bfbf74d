# Doubles a number
def twice(number):
    return 2 * number


print("Twice that is", twice(int(input("Number? "))))
