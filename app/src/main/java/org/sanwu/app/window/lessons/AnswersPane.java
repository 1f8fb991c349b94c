package org.sanwu.app.window.lessons;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.diagram.Diagram;
import org.sanwu.app.publish.Illustrations;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.MoveWords;
import org.sanwu.app.text.Text;
import org.sanwu.app.text.Tone;
import org.sanwu.app.window.shell.Workbench;
import org.sanwu.app.window.shell.jobs.Lane;
import org.sanwu.app.window.shell.look.Actions;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.app.window.study.ToolHost;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Verdict;
import org.sanwu.puzzles.lesson.editing.QuestionAdvice;
import org.sanwu.puzzles.lesson.marks.LessonFault;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/**
 * Tells the author which moves a question will accept, warns where that is not what was written, and offers the goal
 * that fits. It stays in view on the moves that answer the question, as that is where playing an answer leads.
 */
final class AnswersPane extends JPanel {
    /** What the key depends on. Typing a prompt or a reply changes none of it. */
    private record Asked(Position position, Goal goal, List<Move> moves, List<Boolean> answers) {
        static Asked at(Place place) {
            return new Asked(
                    place.position(),
                    Question.at(place).orElseThrow().goal(),
                    place.children().stream().map(Place::move).toList(),
                    place.children().stream().map(Question::isAnswer).toList());
        }
    }

    private final Workbench workbench;
    private final ToolHost host;
    private final StudySession session;
    private final Wording wording = new Wording(Text.language());
    private final MoveWords moveWords = new MoveWords(Text.language());
    private final Lane lane;
    private @Nullable Asked asked;
    private List<Move> accepted = List.of();

    AnswersPane(Workbench workbench, ToolHost host) {
        super(new MigLayout("insets 8 10 8 10, wrap, gapy 4", "[0:0, grow, fill]"));
        Widgets.styled(this, "card");
        this.workbench = workbench;
        this.host = host;
        session = host.session();
        lane = workbench.jobs().latest();
        setName("answers");
        setVisible(false);
    }

    /** Points out the accepted moves on the board of the question. */
    Diagram decorate(Diagram diagram) {
        Place place = session.place();
        if (Question.at(place).isEmpty() || !Asked.at(place).equals(asked)) return diagram;
        return diagram.withHints(
                diagram.hints().plus(Illustrations.answered(place, accepted).hints()));
    }

    /** Stops work, and makes the next {@link #refresh} judge anew. */
    void forget() {
        asked = null;
        accepted = List.of();
        lane.cancel();
    }

    void refresh() {
        Place place = question().orElse(null);
        setVisible(place != null);
        if (place == null) {
            forget();
            return;
        }
        if (Asked.at(place).equals(asked)) return;
        forget();
        Asked now = Asked.at(place);
        asked = now;
        only(Text.of("lessons.judging") + "…");
        lane.run(Text.of("lessons.judging"), monitor -> QuestionAdvice.of(place, judge(monitor)))
                .onFault(fault -> only(Text.describe(fault)))
                .onCancel(() -> {
                    if (now.equals(asked) && !lane.isBusy()) only(Text.of("lessons.checkCancelled"));
                })
                .onDone(advice -> {
                    show(advice);
                    lane.run(monitor -> advice.suggestion(judge(monitor)))
                            .onFault(toldByTheCheck -> {})
                            .onDone(found -> found.ifPresent(suggestion -> offer(suggestion, advice)));
                });
    }

    private Optional<Place> question() {
        return Stream.of(session.place(), session.place().parent())
                .filter(place -> Question.at(place).isPresent())
                .findFirst();
    }

    private Judge judge(Monitor monitor) {
        return new Judge(workbench.folder().values(monitor));
    }

    private void show(QuestionAdvice advice) {
        Position position = advice.place().position();
        boolean unanswered = advice.place().node().children().isEmpty();
        accepted = advice.key().right();
        host.redrawBoard();
        if (accepted.isEmpty() && !advice.key().proved()) {
            only(Text.of("lessons.playAnswer"));
            return;
        }
        removeAll();
        addLine(Widgets.bold(Text.of(
                "lessons.accepts", accepted.size(), advice.key().answers().size())));
        if (!accepted.isEmpty() && !advice.key().acceptsAll()) addLine(small(wording.solution(position, advice.key())));
        if (advice.key().acceptsAll()) warn(Text.describe(LessonFault.NO_WRONG_ANSWER));
        for (Verdict refused : advice.refusedAnswers())
            warn(Text.of("lessons.answerRefused", refused.move(), wording.reason(refused, position)));
        if (!advice.acceptedMistakes().isEmpty()) warn(Text.of("lessons.mistakeAccepted", advice.acceptedMistakes()));
        twins(advice);
        String decided = advice.key().proved() ? Text.of("lessons.solverDecides") : Text.of("lessons.authorDecides");
        String next = unanswered ? Text.of("lessons.playAnswer") : Text.of("lessons.playWrong");
        addLine(Widgets.styled(Widgets.paragraph(Text.language().sentences(decided, next)), "muted small"));
    }

    private void twins(QuestionAdvice advice) {
        List<Move> twins = advice.refusedTwins();
        if (twins.isEmpty()) return;
        warn(Text.of("lessons.twinsRefused", twins.stream().limit(6).toList(), twins.size()));
        if (!advice.key().proved())
            button(Text.of("lessons.acceptTwins", twins.size()), getComponentCount(), () -> accept(twins));
    }

    private void offer(QuestionAdvice.Suggestion suggestion, QuestionAdvice advice) {
        Goal goal = suggestion.goal();
        String name = goal.moves() == 0
                ? Text.describe(goal.kind())
                : Text.of("lessons.goalWithMoves", goal.kind(), goal.moves());
        int beforeAdvice = getComponentCount() - 1;
        button(Text.of("lessons.useGoal", name), beforeAdvice, () -> use(goal)).setName("useGoal");
        add(
                small(Text.of("lessons.goalFits", moveWords.anyOf(advice.place().position(), suggestion.accepted()))),
                "wmin 0, gaptop 4",
                beforeAdvice);
    }

    private void use(Goal goal) {
        question().ifPresent(place -> {
            Question old = Question.at(place).orElseThrow();
            session.editChapter(
                    Text.of("lessons.goal"),
                    chapter -> chapter.annotate(
                            place.path(), new Question(old.prompt(), old.hint(), old.otherwise(), goal)::putInto));
        });
    }

    private void accept(List<Move> moves) {
        question()
                .ifPresent(place -> session.editChapter(Text.of("lessons.answer"), chapter -> {
                    for (Move move : moves)
                        chapter = chapter.add(place.path(), move)
                                .annotate(place.path().then(move), notes -> Question.markAnswer(notes, true));
                    return chapter;
                }));
    }

    private JButton button(String words, int index, Runnable command) {
        JButton button = Widgets.styled(new JButton(Actions.of(words, command)), "small");
        add(button, "wmin 0, growx 0", index);
        revalidate();
        return button;
    }

    private void warn(String words) {
        addLine(Widgets.tint(small(words), Tone.FAULT));
    }

    private void only(String words) {
        removeAll();
        addLine(Widgets.styled(Widgets.paragraph(words), "muted small"));
    }

    private static JTextArea small(String words) {
        return Widgets.styled(Widgets.paragraph(words), "small");
    }

    private void addLine(JComponent line) {
        add(line, "wmin 0");
        revalidate();
        repaint();
    }
}
