def product(n):
    return 1 if n == 0 else n * product(n - 1)


def factorial(n):
    result = product(n)
    return result if result < 2**64 else None


def digits(n):
    return str(product(n))
