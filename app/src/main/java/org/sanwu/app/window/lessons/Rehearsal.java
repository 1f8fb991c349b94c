package org.sanwu.app.window.lessons;

import org.sanwu.analysis.studies.tree.Address;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.db.progress.Progress;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.playback.Playback;
import org.sanwu.puzzles.lesson.playback.Tour;

/** Plays a lesson as a pupil would in the place of the Analyse page, and records nothing. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void start(Workbench workbench, ToolHost host, Lesson lesson, Address from) {
        Tour tour = new Tour(lesson);
        Playback playback = new Playback(tour, tour.find(from).orElse(0), Progress.NONE);
        PupilView view = new PupilView(workbench, playback, unrecorded -> {}, host::uncover);
        host.cover(view.component());
        view.start();
    }
}
