package org.sanwu.app.window.search;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.db.search.scan.Coverage;

/** Says which tables were searched, and offers to solve the next one that could match. */
final class CoverageLine extends Pane {
    private final Workbench workbench;
    private final JLabel words = Widgets.muted("");
    private final JButton solve = new JButton();
    private final JButton solveAll = new JButton(Text.of("search.solveWholeGame"));
    private Coverage.@Nullable Gap offered;

    CoverageLine(Workbench workbench) {
        super("insets 0, gap 8, hidemode 3", "", "");
        this.workbench = workbench;
        solve.setName("solveGap");
        solve.addActionListener(event -> {
            if (offered != null) SolveOffer.make(workbench, offered.rules(), offered.table());
        });
        add(words, "wmin 0");
        add(solve);
        add(solveAll);
        solveAll.addActionListener(event -> {
            if (offered != null) SolveOffer.wholeGame(workbench, offered.rules());
        });
    }

    void show(Optional<Coverage> known) {
        setVisible(known.isPresent());
        if (known.isEmpty()) return;
        Coverage coverage = known.get();
        List<Material> covered = coverage.covered();
        Optional<Coverage.Gap> blocker = coverage.blocker();
        String searched = SearchWords.covered(covered);
        String missing = missing(coverage);
        String bare = coverage.withoutLengths().isEmpty()
                ? ""
                : Text.of("search.noLengthsIn", SearchWords.tables(coverage.withoutLengths()));
        String turn = covered.isEmpty() ? "" : Text.of("search.whiteToMove");
        words.setText(Text.language().sentences(turn, searched, bare, missing));
        List<Material> gaps =
                coverage.gaps().stream().map(Coverage.Gap::table).sorted().toList();
        words.setToolTipText(
                gaps.isEmpty() ? null : "<html><div style='width: 320px'>" + Text.of("search.notSearched", gaps));
        words.setIcon(blocker.isPresent() ? Icons.WARNING.icon(16, Tone.FAULT) : null);
        Coverage.Gap gap =
                blocker.or(() -> coverage.gaps().stream().findFirst()).orElse(null);
        offered = gap;
        solve.setVisible(gap != null);
        solveAll.setVisible(gap != null && gap.lack() == Coverage.Lack.RESULTS);
        if (gap == null) return;
        solveAll.setEnabled(!workbench.solving().isSolvingOutcomes(gap.rules()));
        solve.setText(Text.of("search.solveTable", gap.table()));
        solve.setEnabled(!workbench.solving().isSolving(gap.rules(), gap.table()));
    }

    private static String missing(Coverage coverage) {
        Optional<Coverage.Gap> blocker = coverage.blocker();
        if (blocker.isPresent() && blocker.get().lack() != Coverage.Lack.LENGTHS)
            return Text.of(
                    "search.gapNamed",
                    SolveOffer.name(blocker.get().rules(), blocker.get().table()));
        if (!coverage.lackingLengths().isEmpty())
            return Text.of("search.needsLengths", SearchWords.tables(coverage.lackingLengths()));
        return coverage.gaps().isEmpty()
                ? ""
                : Text.of("search.gaps", coverage.gaps().size());
    }
}
