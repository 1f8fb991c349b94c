package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * All that an author has added to one node.
 *
 * @param before the Markdown comment before the move, or empty
 * @param after the Markdown comment after the move, which is also the comment of a root
 * @param glyphs in numerical order
 * @param marks arrows, then rings, then letters, each in the order of drawing
 */
public record Annotations(
        String before, String after, List<Glyph> glyphs, List<Mark> marks, List<NamedCommand> commands) {
    public static final Annotations NONE = new Annotations("", "", List.of(), List.of(), List.of());

    public Annotations {
        glyphs = inOrder(glyphs, Glyph::nag);
        marks = inOrder(marks, mark -> mark instanceof Mark.Arrow ? 0 : mark instanceof Mark.Ring ? 1 : 2);
        commands = List.copyOf(commands);
    }

    private static <T> List<T> inOrder(List<T> items, ToIntFunction<T> rank) {
        if (items.size() < 2) return List.copyOf(items);
        return items.stream().distinct().sorted(Comparator.comparingInt(rank)).toList();
    }

    public boolean isEmpty() {
        return equals(NONE);
    }

    public Annotations withBefore(String comment) {
        return new Annotations(comment, after, glyphs, marks, commands);
    }

    public Annotations withAfter(String comment) {
        return new Annotations(before, comment, glyphs, marks, commands);
    }

    public Annotations withGlyphs(List<Glyph> newGlyphs) {
        return new Annotations(before, after, newGlyphs, marks, commands);
    }

    public Annotations withMarks(List<Mark> newMarks) {
        return new Annotations(before, after, glyphs, newMarks, commands);
    }

    public Annotations withCommands(List<NamedCommand> newCommands) {
        return new Annotations(before, after, glyphs, marks, newCommands);
    }

    /** Adds the glyph; a verdict replaces any other verdict. */
    public Annotations with(Glyph glyph) {
        return withGlyphs(replace(glyphs, other -> glyph.isVerdict() && other.isVerdict(), List.of(glyph)));
    }

    /** Removes the glyph if it is there, and else adds it. */
    public Annotations toggle(Glyph glyph) {
        return glyphs.contains(glyph) ? withGlyphs(replace(glyphs, glyph::equals, List.of())) : with(glyph);
    }

    /** Removes the mark if it is there, and else draws it in the place of any that it would hide. */
    public Annotations toggle(Mark mark) {
        return withMarks(replace(marks, mark::covers, marks.contains(mark) ? List.of() : List.of(mark)));
    }

    /** The value of the first command of this name. */
    public Optional<String> command(String name) {
        return commands(name).stream().findFirst();
    }

    /** The values of all commands of this name. */
    public List<String> commands(String name) {
        return commands.stream()
                .filter(command -> command.name().equals(name))
                .map(NamedCommand::value)
                .toList();
    }

    /** Makes this the only command of its name. */
    public Annotations withCommand(String name, String value) {
        return withCommands(name, List.of(value));
    }

    /** Makes these the values of the commands of this name, which keep the place of the first one. */
    public Annotations withCommands(String name, List<String> values) {
        List<NamedCommand> added =
                values.stream().map(value -> new NamedCommand(name, value)).toList();
        return withCommands(replace(commands, command -> command.name().equals(name), added));
    }

    public Annotations withoutCommand(String name) {
        return withCommands(name, List.of());
    }

    /** Everything of both, with nothing said twice. Comments that differ become paragraphs of one. */
    public Annotations merge(Annotations other) {
        if (isEmpty()) return other;
        return new Annotations(
                join(before, other.before),
                join(after, other.after),
                union(glyphs, other.glyphs),
                union(marks, other.marks),
                union(commands, other.commands));
    }

    /** The same with one comment, as a root has no move to stand before. */
    Annotations forRoot() {
        return before.isEmpty() ? this : new Annotations("", join(before, after), glyphs, marks, commands);
    }

    private static String join(String first, String second) {
        if (second.isEmpty() || ("\n\n" + first + "\n\n").contains("\n\n" + second + "\n\n")) return first;
        return first.isEmpty() ? second : first + "\n\n" + second;
    }

    private static <T> List<T> union(List<T> first, List<T> second) {
        Set<T> known = new HashSet<>(first);
        return Stream.concat(first.stream(), second.stream().filter(item -> !known.contains(item)))
                .toList();
    }

    private static <T> List<T> replace(List<T> items, Predicate<T> outgoing, List<T> incoming) {
        List<T> changed = new ArrayList<>(items);
        int first = (int) items.stream().takeWhile(outgoing.negate()).count();
        changed.removeIf(outgoing);
        changed.addAll(first, incoming);
        return changed;
    }
}
