package org.sanwu.app.window.setup;

import java.util.List;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.studies.pgn.Problem;
import org.sanwu.analysis.studies.records.Reading;
import org.sanwu.analysis.studies.records.Records;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.Text;

/** Reads whatever was pasted or typed as a position: our notation, a Sanmill FEN or the start of a record. */
final class PastedSetup {
    private PastedSetup() {}

    /** A FEN names no rules, so it gets the present ones if they fit. Throws what is wrong with the text. */
    static Setup read(String text, Rules present) {
        String plain = Typing.fold(text);
        boolean foreign = plain.contains("[") || plain.matches("(?s)(fen:?\\s*)?[o@*x]{8}/.*");
        if (!foreign) return Notation.setup(text);
        List<Fault> firstFaults = List.of();
        for (Rules rules : List.of(present, Game.CHENGSAN.rules(), Game.MORRIS.rules())) {
            if (rules.game() == Game.WUFU) continue;
            Reading reading = Records.read(Text.of("setup.pasted"), text, rules, Monitor.NONE);
            if (!reading.studies().isEmpty())
                return reading.studies().get(0).chapters().get(0).start().setup();
            if (firstFaults.isEmpty())
                firstFaults = reading.problems().stream().map(Problem::fault).toList();
        }
        if (firstFaults.isEmpty()) return Notation.setup(text);
        throw new FaultException(firstFaults);
    }
}
