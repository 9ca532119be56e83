def product(n):
    return 1 if n == 0 else n * product(n - 1)


def factorial(n):
    print("factorial of", n)
    return product(n) if product(n) < 2**64 else None


def digits(n):
    return str(product(n))
