package org.sanwu.db.search.query;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;

/** Guesses which name a mistyped word was meant to be. */
final class Nearest {
    private static final int COMPARED = 40;

    private Nearest() {}

    /** The name that the fewest edits reach, where a name that begins with the word is one edit away at most. */
    static String among(Collection<String> names, String word) {
        String typed = word.substring(0, Math.min(word.length(), COMPARED));
        return Collections.min(
                names,
                Comparator.comparingInt(
                                (String name) -> Math.min(edits(typed, name), name.startsWith(typed) ? 1 : COMPARED))
                        .thenComparingInt(name -> -Arrays.mismatch(name.toCharArray(), typed.toCharArray())));
    }

    /** Insertions, deletions, replacements and swaps of neighbours. */
    private static int edits(String from, String to) {
        int[][] cost = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && from.charAt(i - 1) == to.charAt(j - 2) && from.charAt(i - 2) == to.charAt(j - 1))
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
        return cost[from.length()][to.length()];
    }
}
