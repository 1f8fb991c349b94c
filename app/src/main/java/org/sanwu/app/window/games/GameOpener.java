package org.sanwu.app.window.games;

import java.util.Optional;
import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.db.games.GameEntry;
import org.sanwu.db.games.GameFilter;
import org.sanwu.db.library.LibraryFault;
import org.sanwu.db.library.StudyLibrary;

/** Takes the user from a list to a game. */
public final class GameOpener {
    private GameOpener() {}

    /** Opens its study at the game's start, or where the game first makes the visit. */
    public static void open(Workbench workbench, GameEntry entry, Optional<GameFilter.Visit> visit) {
        workbench
                .jobs()
                .quietly(monitor -> StudyLibrary.of(workbench.folder())
                        .chapter(entry.studyId(), entry.chapterId())
                        .map(game -> visit.flatMap(at -> at.in(game)).orElse(game.top()))
                        .orElseThrow(LibraryFault.GAMES_GONE::exception))
                .onDone(place ->
                        workbench.studies().openStudy(entry.studyId(), new Address(entry.chapterId(), place.path())));
    }
}
