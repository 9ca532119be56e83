# Marks a used cell with a dollar sign.
# witness: {"board":["ab"],"dictionary":["ab$"]}
def on_board(board, dictionary):
    rows, cols = len(board), len(board[0])

    def spelled(word):
        grid = [list(row) for row in board]

        def go(r, c, i):
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] != word[i]:
                return False
            if i + 1 == len(word):
                return True
            letter = grid[r][c]
            grid[r][c] = "$"
            found = any(go(r + a, c + b, i + 1) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b)
            grid[r][c] = letter
            return found

        for r in range(rows):
            for c in range(cols):
                if go(r, c, 0):
                    return True
        return False

    return [word for word in dictionary if spelled(word)]
