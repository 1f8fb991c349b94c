package org.sanwu.app.text;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.home.DataFolder;
import org.sanwu.db.index.LibraryHits;
import org.sanwu.db.index.LibraryIndex;
import org.sanwu.db.library.StudyLibrary;
import org.sanwu.db.search.query.Scope;
import org.sanwu.puzzles.sets.PuzzleLibrary;

/** Where else a position stands among the puzzles and studies, turned, mirrored or with the colours swapped. */
public final class Twins {
    private static final int MOST = 100;

    private Twins() {}

    /** Each place in words, leaving out the node that the position itself comes from. Not for the event thread. */
    public static List<String> inLibrary(DataFolder folder, Position position, @Nullable Address own, Monitor monitor) {
        Stream<String> puzzles =
                PuzzleLibrary.of(folder).twins(position).stream().map(PuzzleWords::place);
        // Without studies there is no need to wait for the index.
        List<LibraryHits.Found> found = StudyLibrary.of(folder).revisions().isEmpty()
                ? List.of()
                : LibraryIndex.of(folder).occurrences(position, MOST, monitor).first();
        Stream<String> nodes = found.stream()
                .map(LibraryHits.Found::occurrence)
                .filter(node -> node.origin() == Scope.STUDIES && !Objects.equals(node.address(), own))
                .map(node -> Stream.of(Text.of("puzzles.study", node.title()), node.part(), node.move())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(Text.of("common.comma"))));
        return Stream.concat(puzzles, nodes).toList();
    }
}
