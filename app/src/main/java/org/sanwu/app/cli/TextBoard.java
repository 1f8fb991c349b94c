package org.sanwu.app.cli;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Point;
import org.sanwu.analysis.rules.Position;

/** A position drawn in characters, with its notation below. */
final class TextBoard {
    private TextBoard() {}

    static void print(PrintWriter out, Position position) {
        Board board = position.board();
        int span = board.span();
        char[][] cells = new char[2 * span - 1][4 * span - 3];
        for (char[] row : cells) Arrays.fill(row, ' ');
        for (Point point : board.points()) {
            for (Point neighbour : board.points(board.neighbours(point.index()))) join(cells, span, point, neighbour);
        }
        for (Point point : board.points()) {
            cells[2 * (span - 1 - point.rank())][4 * point.file()] = switch (position.at(point)) {
                case WHITE -> 'W';
                case BLACK -> 'B';
                case GREY -> 'x';
                case NONE -> '.';
            };
        }
        for (int row = 0; row < cells.length; row++) {
            out.println(((row % 2 == 0 ? span - row / 2 + "  " : "   ") + new String(cells[row])).stripTrailing());
        }
        out.println(IntStream.range(0, span)
                .mapToObj(file -> "   " + (char) ('a' + file))
                .collect(Collectors.joining()));
        out.println();
        out.println(position);
    }

    private static void join(char[][] cells, int span, Point from, Point to) {
        int row = 2 * (span - 1 - from.rank());
        int column = 4 * from.file();
        int up = to.rank() - from.rank();
        int right = to.file() - from.file();
        if (up == 0 && right > 0) Arrays.fill(cells[row], column, column + 4 * right, '-');
        for (int step = 1; right == 0 && step < 2 * up; step++) cells[row - step][column] = '|';
        if (up > 0 && right != 0) cells[row - 1][column + 2 * right] = right > 0 ? '/' : '\\';
    }
}
