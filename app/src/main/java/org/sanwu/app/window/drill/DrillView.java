package org.sanwu.app.window.drill;

import com.formdev.flatlaf.util.UIScale;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.board.Symmetry;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.rules.Stone;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.diagram.Hints;
import org.sanwu.app.diagram.StoneIcon;
import org.sanwu.app.text.PuzzleWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.board.BoardView;
import org.sanwu.app.window.board.MoveEntry;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Jobs;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.puzzles.repertoire.Card;
import org.sanwu.puzzles.repertoire.Drill;
import org.sanwu.puzzles.repertoire.DrillBook;
import org.sanwu.puzzles.repertoire.Memory;
import org.sanwu.puzzles.repertoire.Repertoire;

/** Asks for one side's moves in a tree, in the place of the Analyse page. The tree is not changed. */
public final class DrillView extends JPanel {
    private static final int PAUSE_MILLISECONDS = 700;

    private final Workbench workbench;
    private final Subject subject;
    private final Symmetry view;
    private final Lane records;
    private final BoardView board;
    private final MoveEntry entry;
    private final JLabel title;
    private final JLabel standing = Widgets.caption(" ");
    private final JProgressBar progress = new JProgressBar();
    private final JTextArea state = Widgets.styled(Widgets.paragraph(""), "heading");
    private final JTextArea note = Widgets.paragraph("");
    private final JTextArea line = Widgets.note("");
    private final JButton button = Widgets.styled(new JButton(), "primary");
    private final javax.swing.Timer pause = new javax.swing.Timer(PAUSE_MILLISECONDS, event -> ask());
    private Optional<DrillBook> book = Optional.empty();
    private Drill drill = new Drill(List.of());

    /** One side of a chapter from some place on, and the study that holds it if that is in the library. */
    public record Subject(Optional<Long> studyId, Chapter chapter, Place top, Side side) {}

    private record Survey(DrillBook book, Repertoire repertoire, Memory.Standing standing) {}

    public DrillView(Workbench workbench, Subject subject, Symmetry view, Runnable leave) {
        super(new MigLayout("insets 12 16 12 16, gap 16", "[grow, fill][340!, fill]", "[grow, fill]"));
        this.workbench = workbench;
        this.subject = subject;
        this.view = view;
        records = workbench.jobs().inOrder();
        board = new BoardView(Diagram.of(subject.top.position()));
        entry = new MoveEntry(board, workbench.status(), this::answer);
        title = Widgets.heading(Text.of("drill.title", subject.side));
        pause.setRepeats(false);
        add(board, "wmin 0, hmin 0");
        add(side(leave), "hmin 0");
        draw(subject.top, Hints.NONE, false);
        survey(found -> {
            drill = Drill.of(found.standing);
            if (drill.size() == 0) sumUp(found);
            else ask();
        });
    }

    private JPanel side(Runnable leave) {
        title.setIcon(new StoneIcon(Stone.of(subject.side), 22));
        title.setIconTextGap(UIScale.scale(8));
        state.setName("drillState");
        button.setRequestFocusEnabled(false);
        button.setVisible(false);
        JPanel words = Widgets.panel("insets 0, wrap, gapy 8", "[grow, fill]", "");
        List.of(state, note).forEach(text -> words.add(text, "wmin 0"));
        words.add(line, "wmin 0, pushy, aligny bottom");
        JPanel card = Widgets.card("insets 14 16 14 16, wrap, gapy 8", "[grow, fill]", "");
        card.add(title, "split 2, growx, wmin 0");
        card.add(Widgets.toolButton(Actions.of(Text.of("drill.leave"), Icons.CLOSE, leave)), "growx 0");
        card.add(standing, "wmin 0");
        card.add(progress, "gapbottom 6");
        card.add(Widgets.scrollDown(words), "growy, pushy, wmin 0, h 0:48:");
        card.add(button);
        return card;
    }

    @Override
    public void removeNotify() {
        pause.stop();
        super.removeNotify();
    }

    static String words(Memory.Standing cards) {
        return Text.of("drill.standing", cards.due().size(), cards.fresh().size(), cards.waiting(), cards.learnt());
    }

    /** Reads the record, once all that was answered is in it. */
    private void survey(Consumer<Survey> then) {
        records.run(monitor -> {
                    DrillBook own = DrillBook.current(workbench.folder());
                    Repertoire repertoire = Repertoire.of(subject.top, subject.side);
                    return new Survey(
                            own,
                            repertoire,
                            DrillBook.currentMemory(workbench.folder()).standing(repertoire, Instant.now()));
                })
                .onDone(found -> {
                    book = Optional.of(found.book);
                    String name = found.book.pupil().name();
                    title.setText(Text.of("drill.title", subject.side) + (name.isEmpty() ? "" : " · " + name));
                    standing.setText(words(found.standing));
                    then.accept(found);
                });
    }

    private void ask() {
        pause.stop();
        progress.setMaximum(drill.size());
        progress.setValue(drill.done());
        Card card = drill.card().orElse(null);
        if (card == null) {
            button.setVisible(false);
            survey(this::sumUp);
            return;
        }
        draw(card.place(), Hints.NONE, true);
        say(Text.of("drill.ask", subject.side), null, Text.of("drill.progress", drill.done() + 1, drill.size()));
        offer(Text.of("drill.show"), () -> {
            note(card, false);
            drill.giveUp();
            reveal(card, Text.of("drill.shown", card.moves().get(0)), Tone.ACCENT);
        });
        board.requestFocusInWindow();
    }

    private void answer(Move move) {
        Card card = drill.card().orElseThrow();
        if (!drill.isMissed()) note(card, card.answer(move).isPresent());
        Place after = drill.answer(move).orElse(null);
        if (after == null) {
            reveal(card, Text.of("drill.wrong", move, card.moves().get(0)), Tone.LOSS);
            return;
        }
        draw(after, Hints.NONE, false);
        progress.setValue(drill.done());
        List<Move> others = card.moves().stream()
                .filter(other -> !other.equals(after.move()))
                .toList();
        String comment =
                (after.annotations().before() + "\n" + after.annotations().after()).strip();
        boolean mirrored = !after.move().equals(move);
        say(
                mirrored ? Text.of("drill.mirrored", after.move()) : Text.of("drill.right", move),
                Tone.WIN,
                (comment + (others.isEmpty() ? "" : "\n" + Text.of("drill.also", others))).strip());
        offer(Text.of("drill.next"), this::ask);
        button.requestFocusInWindow();
        // The next move of the line follows by itself, unless there is something to read.
        boolean follows = drill.card()
                .filter(next -> next.place().parent().path().equals(after.path()))
                .isPresent();
        if (follows && comment.isEmpty() && !mirrored) pause.restart();
    }

    private void reveal(Card card, String words, Tone tone) {
        draw(card.place(), Hints.NONE.move(card.moves().get(0), Tone.ACCENT), true);
        say(words, tone, Text.of("drill.playIt"));
        button.setVisible(false);
    }

    private void note(Card card, boolean recalled) {
        DrillBook own = book.orElseThrow();
        Instant now = Instant.now();
        records.run(Jobs.step(monitor -> own.note(card, recalled, now, subject.studyId, subject.chapter.id())));
    }

    private void sumUp(Survey found) {
        List<Card> cards = found.repertoire.cards();
        if (cards.isEmpty()) {
            say(Text.of("drill.noMoves", subject.side), null, "");
            return;
        }
        say(
                drill.size() == 0 ? Text.of("drill.nothingDue") : Text.of("drill.done", drill.recalled(), drill.size()),
                null,
                found.standing
                        .next()
                        .map(time -> Text.of("drill.nextDue", Text.time(time)))
                        .orElse(""));
        Drill more = Drill.of(found.standing);
        offer(more.size() > 0 ? Text.of("drill.goOn") : Text.of("drill.again"), () -> {
            drill = more.size() > 0 ? more : new Drill(cards);
            ask();
        });
    }

    private void say(String headline, @Nullable Tone tone, String more) {
        state.setText(headline);
        Widgets.tint(state, tone);
        note.setText(more);
    }

    private void offer(String text, Runnable command) {
        button.setAction(Actions.of(text, command));
        button.setVisible(true);
    }

    /** The author's arrows could give the move away, so they show only once it is made. */
    private void draw(Place place, Hints hints, boolean asking) {
        Diagram diagram = Diagram.of(place.position())
                .viewedAs(view)
                .withLastMove(place.isRoot() ? null : place.move())
                .withMarks(asking ? List.of() : place.annotations().marks())
                .withHints(hints);
        entry.show(place.position(), diagram);
        entry.setEnabled(asking);
        line.setText(
                place.isRoot()
                        ? Text.of("drill.start")
                        : PuzzleWords.line(subject.chapter.start(), place.path().moves()));
    }
}
