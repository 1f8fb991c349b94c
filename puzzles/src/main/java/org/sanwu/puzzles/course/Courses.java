package org.sanwu.puzzles.course;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.Study;

/** The built-in courses: one for each Chinese game, in English and in Simplified Chinese. */
public final class Courses {
    /** The games that have a course. */
    public static final List<Game> GAMES = List.of(Game.CHENGSAN, Game.WUFU);

    private Courses() {}

    /** Names a course in any language, such as {@code course:wufu}: on the command line, and in a pupil's progress. */
    public static String id(Game game) {
        return "course:" + game;
    }

    /** The game of the course with this {@link #id}. */
    public static Optional<Game> named(String id) {
        return GAMES.stream().filter(game -> id(game).equalsIgnoreCase(id)).findFirst();
    }

    /** Reads a course in Chinese for a Chinese locale, and else in English. */
    public static Study load(Game game, Locale locale) {
        String name = game + (locale.getLanguage().equals("zh") ? "_zh" : "_en") + ".pgn";
        try (InputStream in = Objects.requireNonNull(Courses.class.getResourceAsStream("/courses/" + name), name)) {
            return Pgn.read(name, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
