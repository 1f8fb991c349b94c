package org.sanwu.app.window.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Cursor;
import java.awt.Dimension;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.values.Assessment;
import org.sanwu.analysis.values.Proof;
import org.sanwu.analysis.values.service.Appraisal;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Widgets;

/**
 * The best that is known of a position, and what could be solved to know more. Its height never changes with the
 * position, so that nothing below it jumps.
 */
public final class ValueCard extends JPanel {
    private static final int DETAIL_LINES = 2;

    private final Workbench workbench;
    private final Appraiser appraiser;
    private final Lane costing;
    private final JLabel headline = Widgets.heading(" ");
    private final JTextArea detail = Widgets.note(" ");
    private final JButton solve = Widgets.tint(Widgets.styled(new JButton(), "bold"), Tone.ACCENT);
    private @Nullable Position costed;
    private Optional<TableGap> gap = Optional.empty();
    private String note = "";

    public ValueCard(Workbench workbench, Appraiser appraiser) {
        super(new MigLayout("insets 10 14 6 12, gapy 2, hidemode 3", "[grow, fill]"));
        this.workbench = workbench;
        this.appraiser = appraiser;
        costing = workbench.jobs().latest();
        headline.setName("value");
        detail.setName("valueDetail");
        solve.setName("solveMissing");
        solve.setVisible(false);
        solve.setHorizontalAlignment(SwingConstants.LEADING);
        solve.setBorder(null);
        solve.setContentAreaFilled(false);
        solve.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
        solve.addActionListener(event -> gap().ifPresent(found -> found.start().accept(workbench.solving())));
        add(headline, "wmin 0, wrap");
        add(detail, "wmin 0, hmin 0, wrap");
        add(solve, "wmin 0");
        appraiser.addListener(this::refresh);
        workbench.solving().addListener(this::refresh);
        workbench.onTablesChanged(() -> {
            costed = null;
            refresh();
        });
    }

    /** Sets what stands under a value of which there is nothing else to say. */
    public void setNote(String text) {
        note = text;
        refresh();
    }

    /** Says something else, of any length, in the place of a value. */
    public void say(String title, @Nullable Tone tone, String text) {
        appraiser.show(null);
        write(title, tone, text, "");
    }

    @Override
    public Dimension getPreferredSize() {
        Dimension size = super.getPreferredSize();
        if (appraiser.position().isEmpty()) return size;
        int lines = headline.getFontMetrics(headline.getFont()).getHeight()
                + DETAIL_LINES * detail.getFontMetrics(detail.getFont()).getHeight();
        return new Dimension(size.width, lines + UIScale.scale(24));
    }

    private Optional<TableGap> gap() {
        if (appraiser.appraisal().filter(Appraisal::isExact).isPresent()) return Optional.empty();
        return appraiser
                .position()
                .flatMap(position -> appraiser
                        .fault()
                        .map(thrown -> TableGap.damaged(position.rules(), thrown.fault()))
                        .orElse(gap));
    }

    private void refresh() {
        Position position = appraiser.position().orElse(null);
        if (position == null) return;
        if (!position.equals(costed)) findGap(position);
        Optional<Assessment> value = appraiser.appraisal().flatMap(Appraisal::value);
        String title = value.map(Text::describe)
                .orElseGet(() -> appraiser.fault().isPresent() ? Text.of("value.unknown") : Text.of("value.thinking"));
        // The words name the winner, so a colour for the mover's fate would flip with every ply.
        Tone tone = value.flatMap(Assessment::proof).isPresent() ? null : Tone.UNKNOWN;
        TableGap lacking = gap().orElse(null);
        if (lacking == null) {
            write(
                    title,
                    tone,
                    appraiser
                            .fault()
                            .map(Text::describe)
                            .or(() -> value.flatMap(this::caveat))
                            .orElse(note),
                    "");
        } else {
            Optional<String> running = lacking.running().apply(workbench.solving());
            write(title, tone, running.orElse(lacking.words()), running.isPresent() ? "" : lacking.offer());
        }
    }

    private Optional<String> caveat(Assessment value) {
        if (!value.isExact() && appraiser.isBusy()) return Optional.of(Text.of("value.proving"));
        if (!(value instanceof Proof proof)) return Optional.of(Text.of("value.noProof"));
        return proof.length() == Proof.Length.UNKNOWN ? Optional.of(Text.of("value.noLength")) : Optional.empty();
    }

    private void findGap(Position position) {
        costed = position;
        gap = Optional.empty();
        costing.run(monitor -> TableGap.missing(workbench.folder(), position))
                .onDone(found -> {
                    gap = found;
                    refresh();
                })
                .onFault(toldByTheAppraiser -> {});
    }

    private void write(String title, @Nullable Tone tone, String text, String offer) {
        Widgets.tint(headline, tone).setText(title);
        headline.setToolTipText(title);
        detail.setText(text);
        detail.setToolTipText(text);
        solve.setText(offer);
        solve.setVisible(!offer.isEmpty());
        revalidate();
    }
}
