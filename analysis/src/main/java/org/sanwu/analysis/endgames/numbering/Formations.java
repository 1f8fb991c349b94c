package org.sanwu.analysis.endgames.numbering;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.sanwu.analysis.board.Board;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.packed.PackedPosition;

/**
 * Every formation of a side with a given number of stones: its stones together with its live bans. The ban-free ones
 * come first, numbered by {@link Ranking}. Symmetric formations make a class, which its least member represents.
 */
public final class Formations {
    /** The number of a formation that has no slot. A short forward search answers its positions. */
    public static final int NONE = -1;

    private static final int SYMMETRIC = 16;
    private static final Kept<Formations> KEPT = new Kept<>();

    private final Board board;
    private final Symmetry[] symmetries;
    private final int size;
    private final int[] sets;
    private final BanStates banned;

    // For each formation: its class << 5, SYMMETRIC if several symmetries lead to the representative, and the first.
    private final int[] homes;
    private final char[] turns;
    private final int[] representatives;
    private final int[] rooms;
    private final int plainClasses;

    private Formations(Rules rules, int size) {
        board = rules.board();
        symmetries = board.symmetries().toArray(Symmetry[]::new);
        this.size = size;
        sets = Ranking.sets(board.size(), size);
        banned = new BanStates(rules, sets);
        homes = new int[count()];
        turns = new char[count()];
        IntStream.Builder least = IntStream.builder();
        int classes = 0;
        for (int formation = 0; formation < homes.length; formation++) {
            if (turns[formation] != 0) continue;
            least.add(formation);
            for (Symmetry symmetry : symmetries) {
                int member = image(formation, symmetry.index());
                int back = turns[member] | (1 << board.inverse(symmetry).index());
                turns[member] = (char) back;
                homes[member] = (classes << 5)
                        | (Integer.bitCount(back) > 1 ? SYMMETRIC : 0)
                        | Integer.numberOfTrailingZeros(back);
            }
            classes++;
        }
        representatives = least.build().toArray();
        rooms = Arrays.stream(representatives)
                .map(formation -> board.all() & ~stones(formation))
                .toArray();
        plainClasses = (int) Arrays.stream(representatives)
                .filter(formation -> formation < sets.length)
                .count();
    }

    public static Formations of(Rules rules, int size) {
        return KEPT.get(() -> new Formations(rules, size), rules.board(), rules.reformBan(), size);
    }

    public Board board() {
        return board;
    }

    /** The number of stones. */
    public int size() {
        return size;
    }

    public int count() {
        return sets.length + banned.stones.length;
    }

    /** How many formations are ban-free. */
    public int plainCount() {
        return sets.length;
    }

    boolean hasBans() {
        return banned.stones.length > 0;
    }

    public int classes() {
        return representatives.length;
    }

    /** How many classes are ban-free. They come first. */
    public int plainClasses() {
        return plainClasses;
    }

    /** The number of the formation that plays like these stones and bans, or {@link #NONE}. */
    public int find(int stones, long bans, long longBans) {
        int rank = Ranking.rank(size, stones);
        if (bans == 0) return rank;
        long liveLong = LiveBans.withinTwoSlides(board, stones, longBans);
        long live = liveLong | LiveBans.withinOneSlide(board, stones, bans & ~longBans);
        if (live == 0) return rank;
        int place = banned.find(rank, live, liveLong);
        return place < 0 ? NONE : sets.length + place;
    }

    public int stones(int formation) {
        return formation < sets.length ? sets[formation] : banned.stones[formation - sets.length];
    }

    /** As {@link #stones} for a ban-free formation. */
    public int plainStones(int formation) {
        return sets[formation];
    }

    public void putAsOwn(int formation, PackedPosition position) {
        position.own = stones(formation);
        position.ownBans = bans(formation);
        position.ownLongBans = longBans(formation);
    }

    public void putAsEnemy(int formation, PackedPosition position) {
        position.enemy = stones(formation);
        position.enemyBans = bans(formation);
        position.enemyLongBans = longBans(formation);
    }

    public long bans(int formation) {
        return formation < sets.length ? 0 : banned.bans[formation - sets.length];
    }

    public long longBans(int formation) {
        return formation < sets.length ? 0 : banned.longBans[formation - sets.length];
    }

    public int image(int formation, int symmetry) {
        Symmetry turn = symmetries[symmetry];
        int rank = Ranking.rank(size, turn.points(stones(formation)));
        if (formation < sets.length) return rank;
        return sets.length + banned.find(rank, turn.patterns(bans(formation)), turn.patterns(longBans(formation)));
    }

    public int classOf(int formation) {
        return homes[formation] >>> 5;
    }

    /** The first symmetry that turns the formation into its class's representative. */
    public int turn(int formation) {
        return homes[formation] & 15;
    }

    /** All such symmetries, as a set of their indexes. */
    public int turns(int formation) {
        int home = homes[formation];
        return (home & SYMMETRIC) == 0 ? 1 << (home & 15) : turns[formation];
    }

    public int representative(int formationClass) {
        return representatives[formationClass];
    }

    /** The points that a class's representative leaves free. */
    public int room(int formationClass) {
        return rooms[formationClass];
    }

    /** The image of a set of points under the symmetry with this index. */
    public int turned(int points, int symmetry) {
        return symmetries[symmetry].points(points);
    }
}
