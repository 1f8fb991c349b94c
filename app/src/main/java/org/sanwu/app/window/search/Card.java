package org.sanwu.app.window.search;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Images;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Phase;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.Tablebase;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.analysis.values.Proof;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.db.catalogue.Notable;
import org.sanwu.db.index.LibraryHits;
import org.sanwu.db.index.Occurrence;
import org.sanwu.db.search.query.Scope;
import org.sanwu.db.search.scan.Hit;

/**
 * A hit as the window shows it.
 *
 * @param position turned so that a drawn shape appears as drawn
 * @param source null for a position of a table
 */
record Card(
        Position position, Optional<Value> value, @Nullable Occurrence source) {
    static Card of(Hit hit, Condition asked) {
        return new Card(Images.asDrawn(hit.position(), asked), Optional.of(hit.value()), null);
    }

    static Card of(LibraryHits.Found found, Condition asked) {
        return new Card(Images.asDrawn(found.occurrence().position(), asked), found.value(), found.occurrence());
    }

    Tone tone() {
        return value.map(known -> Tone.of(known.outcome())).orElse(Tone.UNKNOWN);
    }

    /** Short enough to stand under a small diagram. */
    String verdict() {
        return value.map(known -> Text.values().brief(Proof.of(position, known)))
                .orElseGet(() -> Text.of("search.unknown"));
    }

    /** The table and the depth, or else whose turn it is. */
    String facts() {
        if (position.phase() == Phase.PLACE) return Text.of("search.toPlace", position.turn());
        int plies = value.map(Value::plies).orElse(0);
        String table = Material.of(position).toString();
        String facts = plies == 0 ? table : Text.of("search.tableAndDepth", table, plies);
        return source == null ? facts : Text.of("search.andTurn", facts, position.turn());
    }

    /** The study or puzzle set, or why the position is notable. */
    String origin() {
        if (source == null) return "";
        Game game = position.rules().game();
        if (source.origin() == Scope.PUZZLES && source.sourceId().equals(game.toString())) return Text.describe(game);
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

    /** The position with its best line, as far as the tables know it. */
    Chapter chapter(Tablebase tables) {
        String title = value.map(known ->
                        Text.of("search.chapterTitle", Material.of(position), Text.describe(Proof.of(position, known))))
                .orElseGet(this::origin);
        return Chapter.of(title, position)
                .addLine(MovePath.ROOT, tables.bestLine(position))
                .annotate(MovePath.ROOT, notes -> notes.withAfter(comment()));
    }

    /** Opens a node in its study, and any other position on the board with its best line. */
    void open(Workbench workbench) {
        if (source != null && source.origin() == Scope.STUDIES) {
            workbench.studies().openStudy(Long.parseLong(source.sourceId()), source.address());
        } else {
            workbench
                    .jobs()
                    .quietly(monitor -> workbench.folder().tables().bestLine(position))
                    .onDone(line -> workbench.studies().openPosition(position, line));
        }
    }
}
