package org.sanwu.app.window.shell;

import java.util.List;
import java.util.function.Function;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.analysis.studies.tree.Chapter;

/** What other pages may ask of the Analyse page. The methods that open something bring that page into view. */
public interface StudyHost {
    /** Opens a position on the board, with a line to step through, and changes no study. */
    void openPosition(Position start, List<Move> line);

    default void openPosition(Position position) {
        openPosition(position, List.of());
    }

    /** Opens a study of the library at a node, or with null at its start. */
    void openStudy(long studyId, @Nullable Address node);

    /** Shows a component in the place of the study. It is given the way back. */
    void cover(Function<Runnable, JComponent> maker);

    /** Asks which study, and adds the chapters to it. */
    void addToStudy(List<Chapter> chapters);

    default void addToStudy(Chapter chapter) {
        addToStudy(List.of(chapter));
    }
}
