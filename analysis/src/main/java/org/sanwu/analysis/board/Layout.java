package org.sanwu.analysis.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A board as data. Each track is a run of points in which neighbours are adjacent. */
record Layout(int span, boolean rings, List<String> tracks, Map<Pattern.Kind, List<String>> patterns) {
    private static final String RING_LINES = "a7d7g7 b6d6f6 c5d5e5 a4b4c4 e4f4g4 c3d3e3 b2d2f2 a1d1g1 "
            + "a1a4a7 b2b4b6 c3c4c5 d1d2d3 d5d6d7 e3e4e5 f2f4f6 g1g4g7";
    private static final String CORNER_LINES = "a1b2c3 g1f2e3 a7b6c5 g7f6e5";

    static Layout rings(boolean diagonals) {
        List<String> lines = words(diagonals ? RING_LINES + " " + CORNER_LINES : RING_LINES);
        return new Layout(7, true, lines, Map.of(Pattern.Kind.LINE, lines));
    }

    static Layout grid() {
        List<String> lines = words("a1a2a3a4a5 b1b2b3b4b5 c1c2c3c4c5 d1d2d3d4d5 e1e2e3e4e5 "
                + "a1b1c1d1e1 a2b2c2d2e2 a3b3c3d3e3 a4b4c4d4e4 a5b5c5d5e5");
        List<String> squares = new ArrayList<>();
        for (char file = 'a'; file < 'e'; file++) {
            for (int rank = 1; rank < 5; rank++) {
                char next = (char) (file + 1);
                squares.add("" + file + rank + file + (rank + 1) + next + rank + next + (rank + 1));
            }
        }
        return new Layout(
                5,
                false,
                lines,
                Map.of(
                        Pattern.Kind.SQUARE, squares,
                        Pattern.Kind.THREE_DIAGONAL, words("a3b2c1 a3b4c5 c1d2e3 c5d4e3"),
                        Pattern.Kind.FOUR_DIAGONAL, words("a4b3c2d1 a2b3c4d5 b1c2d3e4 b5c4d3e2"),
                        Pattern.Kind.FIVE_LINE, lines,
                        Pattern.Kind.LONG_DIAGONAL, words("a1b2c3d4e5 a5b4c3d2e1")));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    /** The points in reading order. */
    List<Point> points() {
        String used = String.join("", tracks);
        List<Point> points = new ArrayList<>();
        for (int rank = span - 1; rank >= 0; rank--) {
            for (int file = 0; file < span; file++) {
                Point point = new Point(points.size(), file, rank);
                if (used.contains(point.toString())) points.add(point);
            }
        }
        return List.copyOf(points);
    }
}
