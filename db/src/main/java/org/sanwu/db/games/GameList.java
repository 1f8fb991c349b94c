package org.sanwu.db.games;

import java.util.List;

/** The first of the games that a filter lets through, and how many there are. */
public record GameList(List<GameEntry> first, int total) {
    public static final GameList EMPTY = new GameList(List.of(), 0);

    public GameList {
        first = List.copyOf(first);
    }
}
