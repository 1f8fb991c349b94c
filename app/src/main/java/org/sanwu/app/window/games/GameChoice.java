package org.sanwu.app.window.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.games.GameColumn;
import org.sanwu.db.games.GameEntry;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.games.GameIndex;
import org.sanwu.db.library.LibraryFault;

/**
 * The games that a command works on: those that are selected if there are several, and else the whole list.
 *
 * @param listed how many the filter lets through
 */
record GameChoice(GameFilter filter, int listed, List<GameEntry> selected) {
    boolean isSelection() {
        return selected.size() > 1;
    }

    int size() {
        return isSelection() ? selected.size() : listed;
    }

    GameChoice wholeList() {
        return new GameChoice(filter, listed, List.of());
    }

    void load(GameIndex index, Monitor monitor, Consumer<Chapter> each) {
        index.load(
                isSelection()
                        ? selected
                        : index.find(filter, GameColumn.STUDY, false, Integer.MAX_VALUE, monitor)
                                .first(),
                monitor,
                each);
    }

    Study asStudy(GameIndex index) {
        List<Chapter> games = new ArrayList<>();
        load(index, Monitor.NONE, game -> games.add(game.withId(Chapter.newId())));
        if (games.isEmpty()) throw LibraryFault.GAMES_GONE.exception();
        return Study.of("", games);
    }
}
