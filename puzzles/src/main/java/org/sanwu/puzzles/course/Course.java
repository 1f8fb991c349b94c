package org.sanwu.puzzles.course;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Resources;

/** The built-in courses, in the order in which they are offered. Each is written in English and in Simplified Chinese. */
public enum Course {
    CHENGSAN_FIRST(Game.CHENGSAN, true),
    WUFU_FIRST(Game.WUFU, true),
    CHENGSAN(Game.CHENGSAN, false),
    WUFU(Game.WUFU, false);

    private final Game game;
    private final boolean first;

    Course(Game game, boolean first) {
        this.game = game;
        this.first = first;
    }

    /** Those that teach the rules to a child, without notation. The others go on as far as the endgame. */
    public static List<Course> firsts() {
        return Stream.of(values()).filter(course -> course.first).toList();
    }

    public static Optional<Course> named(String id) {
        return Stream.of(values())
                .filter(course -> course.id().equalsIgnoreCase(id))
                .findFirst();
    }

    public Game game() {
        return game;
    }

    /** Names it in any language, such as {@code course:wufu}: on the command line, and in a pupil's progress. */
    public String id() {
        return "course:" + stem();
    }

    /** Reads it in Chinese for a Chinese locale, and else in English. */
    public Study load(Locale locale) {
        String name = stem() + (locale.getLanguage().equals("zh") ? "_zh" : "_en") + ".pgn";
        return Pgn.read(name, Resources.text(Course.class, "/courses/" + name));
    }

    private String stem() {
        return game + (first ? "-first" : "");
    }
}
