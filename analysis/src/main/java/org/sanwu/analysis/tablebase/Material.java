package org.sanwu.analysis.tablebase;

import java.util.ArrayList;
import java.util.List;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;

/** The name of a table: how many stones the side to move has, and how many the other side. */
public record Material(int own, int enemy) implements Comparable<Material> {
    /** The fewest stones of a side that has not lost. */
    public static final int LEAST = 3;

    /** The largest table that is quick enough to be solved on the spot. */
    public static final Material SMALL = new Material(4, 4);

    public static Material of(Position position) {
        return new Material(
                position.count(position.turn()), position.count(position.turn().other()));
    }

    /** Reads a name such as {@code 4v3}; throws a {@link TableFault} if the rules have no such table. */
    public static Material parse(Rules rules, String text) {
        return all(rules).stream()
                .filter(material -> material.toString().equals(Typing.fold(text)))
                .findFirst()
                .orElseThrow(() -> TableFault.NO_SUCH_TABLE.exception(
                        Typing.excerpt(text), rules.toString(), rules.stones(Side.WHITE)));
    }

    /** Every table of the rules, in order. */
    public static List<Material> all(Rules rules) {
        int most = rules.stones(Side.WHITE);
        List<Material> all = new ArrayList<>();
        for (int own = LEAST; own <= most; own++) {
            for (int enemy = LEAST; enemy <= most; enemy++) {
                if (Math.min(own, enemy) <= rules.stones(Side.BLACK)) all.add(new Material(own, enemy));
            }
        }
        return List.copyOf(all);
    }

    /** The table with the other side to move. */
    public Material twin() {
        return new Material(/* own= */ enemy, /* enemy= */ own);
    }

    /** Whether this is the other table, its twin or one below them. */
    public boolean isWithin(Material other) {
        return (own <= other.own && enemy <= other.enemy) || (own <= other.enemy && enemy <= other.own);
    }

    @Override
    public int compareTo(Material other) {
        return own != other.own ? Integer.compare(own, other.own) : Integer.compare(enemy, other.enemy);
    }

    @Override
    public String toString() {
        return own + "v" + enemy;
    }
}
