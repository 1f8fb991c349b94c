package org.sanwu.analysis.endgames.outcomes;

import java.nio.file.Path;
import java.util.List;
import org.sanwu.analysis.endgames.blocks.FileHeader;
import org.sanwu.analysis.endgames.blocks.FileId;
import org.sanwu.analysis.endgames.blocks.TableRules;
import org.sanwu.analysis.endgames.numbering.Occupancies;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.rules.Option;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.analysis.tablebase.TableFault;

/**
 * Names a <em>layer</em>: the file with the outcomes of all positions after placing that have so many stones on the
 * board. Rules that differ only in what cannot change a layer get the same id, and so share it.
 *
 * @param rules reduced to the options that matter to the layer
 */
public record LayerId(Rules rules, int stones) implements FileId {
    /** The fewest stones of an unfinished game. */
    public static final int LEAST = 2 * Material.LEAST;

    static final int VERSION = 1;

    public LayerId {
        Rules shared = TableRules.of(rules);
        // A layer leaves out the materials that its rules cannot have.
        rules = rules.stones(Side.WHITE) > shared.stones(Side.WHITE) ? shared.with(Option.STONES, "12") : shared;
    }

    /** The materials that the layer holds, in order. */
    public List<Material> materials() {
        return Material.all(rules).stream()
                .filter(material -> material.own() + material.enemy() == stones)
                .toList();
    }

    /** Whether the layer holds the positions in which one side has so many of the stones. */
    public boolean holds(int own) {
        return Math.min(own, stones - own) >= Material.LEAST && Math.max(own, stones - own) <= rules.stones(Side.WHITE);
    }

    public Occupancies occupancies() {
        return Occupancies.of(rules.board(), stones);
    }

    @Override
    public Path file(Path directory) {
        return directory.resolve(rules.toString()).resolve(stones + ".swo");
    }

    @Override
    public FileHeader header() {
        return new FileHeader(VERSION, rules.toString(), "outcomes " + stones);
    }

    @Override
    public Fault damaged(Path file, TableFault.Damage damage) {
        return OutcomeFault.DAMAGED.with(rules, stones, file, damage);
    }
}
