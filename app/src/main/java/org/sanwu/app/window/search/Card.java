package org.sanwu.app.window.search;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.KeyedPosition;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.db.catalogue.Notable;
import org.sanwu.db.index.LibraryHits;
import org.sanwu.db.index.Occurrence;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.puzzles.sets.BuiltIn;

/**
 * A hit as the window shows it.
 *
 * @param shown turned so that a drawn shape appears as drawn
 * @param source null for a position of a table
 */
record Card(
        KeyedPosition shown,
        Optional<Proof> value,
        @Nullable Occurrence source) {
    /** Reads the tables for the key. */
    static Card of(Hit hit, Condition asked, TableStore tables) {
        return new Card(KeyedPosition.of(hit.position(), asked, tables), Optional.of(hit.value()), null);
    }

    static Card of(LibraryHits.Found found, Condition asked, TableStore tables) {
        return new Card(
                KeyedPosition.of(found.occurrence().position(), asked, tables), found.value(), found.occurrence());
    }

    Position position() {
        return shown.position();
    }

    /** The position with its key as an arrow. */
    Diagram diagram() {
        return Diagram.of(position())
                .withHints(shown.key()
                        .map(key -> Hints.NONE.move(key, Tone.ACCENT))
                        .orElse(Hints.NONE));
    }

    Tone tone() {
        return value.map(known -> Tone.of(known.outcome())).orElse(Tone.UNKNOWN);
    }

    /** Short enough to stand under a small diagram. */
    String verdict() {
        return value.map(Text.values()::brief).orElseGet(() -> Text.of("search.unknown"));
    }

    /** The table and the depth, or else whose turn it is. */
    String facts() {
        if (position().phase() == Phase.PLACE)
            return Text.of("search.toPlace", position().turn());
        int plies = value.map(Proof::plies).orElse(0);
        String table = Material.of(position()).toString();
        String facts = lacksLength()
                ? Text.of("search.andKey", table, Text.of("search.noLength"))
                : plies == 0 ? table : Text.of("search.tableAndDepth", table, plies);
        if (source == null)
            return shown.key().map(key -> Text.of("search.andKey", facts, key)).orElse(facts);
        return Text.of("search.andTurn", facts, position().turn());
    }

    private boolean lacksLength() {
        return value.filter(known -> !known.isExact()).isPresent();
    }

    /** The study or puzzle set, or why the position is notable. */
    String origin() {
        if (source == null) return "";
        Optional<BuiltIn> builtIn = BuiltIn.withId(source.sourceId());
        if (source.origin() == Scope.PUZZLES && builtIn.isPresent()) return PuzzleWords.name(builtIn.get());
        if (source.origin() != Scope.NOTABLE)
            return source.title().isBlank() ? Text.of("search.untitled") : source.title();
        return switch (Notable.Kind.valueOf(source.title())) {
            case DEEPEST_WIN -> Text.of("search.notable.win");
            case DEEPEST_LOSS -> Text.of("search.notable.loss");
            case MUTUAL_ZUGZWANG -> Text.of("search.notable.zugzwang");
            case ONLY_WINNING_MOVE -> Text.of("search.notable.onlyMove");
        };
    }

    /** The move and the chapter, or the puzzle. */
    String place() {
        if (source == null) return "";
        String place = Stream.of(source.move(), source.part())
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" · "));
        return place.isEmpty() ? Text.describe(source.origin()) : place;
    }

    String comment() {
        return source == null ? "" : source.comment();
    }

    /** The beginning of the comment, in one line. */
    String excerpt() {
        return Typing.excerpt(comment().replaceAll("\\s+", " "));
    }

    /** The position with its best line, as far as the tables know it. */
    Chapter chapter(Tablebase tables) {
        String title = value.map(known -> Text.of("search.chapterTitle", Material.of(position()), Text.describe(known)))
                .orElseGet(this::origin);
        return Chapter.of(title, position())
                .addLine(MovePath.ROOT, shown.line(tables))
                .annotate(MovePath.ROOT, notes -> notes.withAfter(comment()));
    }

    /** Opens a node in its study, and any other position on the board with its best line. */
    void open(Workbench workbench) {
        if (source != null && source.origin() == Scope.STUDIES) {
            workbench.studies().openStudy(Long.parseLong(source.sourceId()), source.address());
        } else {
            workbench
                    .jobs()
                    .quietly(monitor -> shown.line(workbench.folder().tables()))
                    .onDone(line -> workbench.studies().openPosition(position(), line));
        }
    }
}
