package org.sanwu.analysis.studies.tree;

/**
 * What PGN writes as {@code [%name value]} in a comment. The tree gives it no meaning: lessons and puzzles do.
 *
 * @param name ASCII letters, digits, {@code _} and {@code -}; not one that PGN uses for {@link Mark}s
 * @param value any text, or empty
 */
public record NamedCommand(String name, String value) {
    public NamedCommand {
        if (!isName(name)) throw new IllegalArgumentException("not a command's name: " + name);
    }

    private static boolean isName(String text) {
        return !text.isEmpty()
                && text.chars().allMatch(c -> c < 128 && (Character.isLetterOrDigit(c) || c == '_' || c == '-'));
    }
}
