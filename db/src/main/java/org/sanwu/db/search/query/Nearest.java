package org.sanwu.db.search.query;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;

/** Guesses which name a mistyped word was meant to be. */
final class Nearest {
    private static final int COMPARED = 40;

    private Nearest() {}

    /**
     * The name that the fewest edits reach, if they are few for the word's length. A name that begins with the word is one
     * edit away at most.
     */
    static Optional<String> among(Collection<String> names, String word) {
        String typed = word.substring(0, Math.min(word.length(), COMPARED));
        int allowed = typed.length() < 2 ? 0 : typed.length() < 6 ? 1 : 2;
        return names.stream()
                .filter(name -> distance(typed, name) <= allowed)
                .min(Comparator.comparingInt((String name) -> distance(typed, name))
                        .thenComparingInt(name -> -Arrays.mismatch(name.toCharArray(), typed.toCharArray())));
    }

    /** A suggestion as a fault's detail, whose words are empty if there is none. */
    static Object advice(Optional<String> nearest) {
        return nearest.<Object>map(QueryFault.DID_YOU_MEAN::with).orElse("");
    }

    private static int distance(String typed, String name) {
        return Math.min(edits(typed, name), name.startsWith(typed) ? 1 : COMPARED);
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
