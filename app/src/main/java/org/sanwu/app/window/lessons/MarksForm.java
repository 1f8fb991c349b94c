package org.sanwu.app.window.lessons;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import org.sanwu.analysis.studies.tree.Annotations;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.app.publish.Wording;
import org.sanwu.app.text.Text;
import org.sanwu.app.window.shell.look.Icons;
import org.sanwu.app.window.shell.look.Pane;
import org.sanwu.app.window.shell.look.Widgets;
import org.sanwu.app.window.study.StudySession;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/** Edits the teaching marks of the selected node. Every click and keystroke goes straight into the study. */
final class MarksForm extends Pane {
    private static final String FIELDS = "insets 0 22 4 0, wrap 2, hidemode 3, gap 8 5";
    private static final String FIELD_COLUMNS = "[52::][0:0, grow, fill]";

    private final StudySession session;
    private final Wording wording = new Wording(Text.language());
    private final JCheckBox diagram;
    private final JPanel diagramFields = Widgets.panel(FIELDS, FIELD_COLUMNS, "");
    private final JTextArea caption;
    private final Map<Figure.Extra, JCheckBox> extras = new EnumMap<>(Figure.Extra.class);
    private final JCheckBox question;
    private final JPanel questionFields = Widgets.panel(FIELDS, FIELD_COLUMNS, "");
    private final JTextArea prompt;
    private final JTextArea hint;
    private final JTextArea otherwise;
    private final JComboBox<Goal.Kind> goal = Widgets.choice(List.of(Goal.Kind.values()), Text::describe);
    private final SpinnerNumberModel moves = new SpinnerNumberModel(1, 1, 1, 1);
    private final JSpinner movesField = new JSpinner(moves);

    private final JComponent key;
    private final JCheckBox answer;
    private final JTextArea replyAdvice =
            Widgets.styled(Widgets.paragraph(Text.of("lessons.replyAdvice")), "muted small");
    private final JButton claim;

    private final JPanel lessonFields = Widgets.panel("insets 6 0 0 0, wrap, gapy 4", "[0:0, grow, fill]", "");
    private final JTextArea description;
    private final JCheckBox noNotation;
    private boolean busy;

    MarksForm(StudySession session, JComponent key, Consumer<JComponent> claimMenu) {
        super("insets 8 10 8 10, wrap, hidemode 3, gapy 4", "[0:0, grow, fill]", "");
        this.session = session;
        this.key = key;
        diagram = Widgets.styled(Forms.check(Text.of("lessons.diagram"), on -> setDiagram(session, on)), "bold");
        caption = Forms.text(
                "caption",
                text -> type(Text.of("lessons.caption"), notes -> new Figure(text, chosenExtras()).putInto(notes)));
        Forms.labelled(diagramFields, Text.of("lessons.caption"), caption, "wmin 0");
        JPanel shown = Widgets.panel("insets 0, gap 4 0, wrap 2", "", "");
        for (Figure.Extra extra : Figure.Extra.values()) {
            JCheckBox box = Widgets.styled(
                    Forms.check(
                            Text.describe(extra),
                            on -> session.annotate(
                                    Text.describe(extra), new Figure(caption.getText(), chosenExtras())::putInto)),
                    "small");
            extras.put(extra, box);
            shown.add(box, "wmin 0");
        }
        diagramFields.add(shown, "span, wmin 0");

        question = Widgets.styled(Forms.check(Text.of("lessons.question"), on -> setQuestion(session, on)), "bold");
        prompt = questionField("prompt", Text.of("lessons.prompt"));
        hint = questionField("hint", Text.of("publish.hint"));
        otherwise = questionField("otherwise", Text.of("lessons.otherwise"));
        Forms.labelled(questionFields, Text.of("lessons.goal"), goal, "split 2, wmin 0");
        questionFields.add(movesField, "width 58!");
        movesField.getAccessibleContext().setAccessibleName(Text.of("lessons.moves"));
        movesField.setToolTipText(Text.of("lessons.moves"));
        goal.addActionListener(event -> editQuestion(Text.of("lessons.goal")));
        moves.addChangeListener(event -> editQuestion(Text.of("lessons.moves")));

        answer = Forms.check(
                Text.of("lessons.answer"),
                on -> session.annotate(Text.of("lessons.answer"), notes -> Question.markAnswer(notes, on)));
        claim = new JButton(Icons.DOWN.icon());
        claim.setName("claim");
        claim.setHorizontalAlignment(SwingConstants.LEADING);
        claim.setHorizontalTextPosition(SwingConstants.LEADING);
        claim.addActionListener(event -> claimMenu.accept(claim));
        JPanel claimRow = Widgets.panel("insets 2 2 2 0", "[][0:0, grow, fill]", "");
        Forms.labelled(claimRow, Text.of("lessons.claim"), claim, "");

        description = Forms.text("description", this::describe);
        Forms.labelled(lessonFields, Text.of("lessons.description"), description, "hmin 44, wmin 0");
        noNotation = Forms.check(
                Text.of("lessons.noNotation"),
                on -> session.edit(
                        Text.of("lessons.noNotation"),
                        study -> new Lesson(study).withNotation(!on).study()));
        lessonFields.add(noNotation, "wmin 0");
        for (JComponent part : List.of(
                answer, replyAdvice, diagram, diagramFields, question, questionFields, key, claimRow, lessonFields))
            add(part, "wmin 0");
    }

    static void setDiagram(StudySession session, boolean on) {
        session.annotate(Text.of("lessons.diagram"), on ? Figure.PLAIN::putInto : Figure::removeFrom);
    }

    static void setQuestion(StudySession session, boolean on) {
        session.annotate(Text.of("lessons.question"), on ? Question.PLAIN::putInto : Question::removeFrom);
    }

    private Set<Figure.Extra> chosenExtras() {
        return extras.entrySet().stream()
                .filter(extra -> extra.getValue().isSelected())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    private JTextArea questionField(String name, String label) {
        JTextArea field = Forms.text(name, text -> editQuestion(label));
        Forms.labelled(questionFields, label, field, "wmin 0");
        return field;
    }

    private void editQuestion(String name) {
        if (busy) return;
        Goal chosen = Goal.nearest(Widgets.chosen(goal), moves.getNumber().intValue());
        type(name, new Question(prompt.getText(), hint.getText(), otherwise.getText(), chosen)::putInto);
    }

    private void type(String name, UnaryOperator<Annotations> change) {
        if (!busy) session.type(name, change);
    }

    private void describe(String text) {
        if (busy) return;
        session.typeInStudy(
                Text.of("lessons.description"),
                study -> new Lesson(study).withDescription(text).study());
    }

    void refresh() {
        busy = true;
        Place place = session.place();
        Optional<Figure> figure = Figure.of(place.annotations());
        diagram.setSelected(figure.isPresent());
        diagramFields.setVisible(figure.isPresent());
        Forms.show(caption, figure.orElse(Figure.PLAIN).caption());
        extras.forEach((extra, box) ->
                box.setSelected(figure.orElse(Figure.PLAIN).extras().contains(extra)));

        Optional<Question> asked = Question.of(place.annotations());
        question.setSelected(asked.isPresent());
        question.setEnabled(asked.isPresent() || place.position().result().isEmpty());
        questionFields.setVisible(asked.isPresent());
        show(asked.orElse(Question.PLAIN));

        boolean answers = !place.isRoot() && Question.at(place.parent()).isPresent();
        answer.setVisible(answers);
        answer.setSelected(answers && Question.isAnswer(place));
        answer.setEnabled(place.index() > 0);
        replyAdvice.setVisible(answers);
        // On an answer the key is that of the question before it, so it must not stand under this node's empty box.
        JComponent above = asked.isPresent() ? questionFields : replyAdvice;
        if (getComponentZOrder(key) != getComponentZOrder(above) + 1) {
            remove(key);
            add(key, "wmin 0", getComponentZOrder(above) + 1);
            revalidate();
        }
        String claims = wording.claims(place);
        claim.setText(claims.isEmpty() ? Text.of("lessons.noClaim") : claims);
        boolean first = session.study().indexOf(session.chapter().id()) == 0;

        lessonFields.setVisible(place.isRoot() && first);
        Forms.show(description, new Lesson(session.study()).description());
        noNotation.setSelected(!new Lesson(session.study()).usesNotation());
        busy = false;
    }

    private void show(Question asked) {
        Forms.show(prompt, asked.prompt());
        Forms.show(hint, asked.hint());
        Forms.show(otherwise, asked.otherwise());
        goal.setSelectedItem(asked.goal().kind());
        movesField.setVisible(asked.goal().kind().mostMoves() > 0);
        moves.setMaximum(Math.max(1, asked.goal().kind().mostMoves()));
        moves.setValue(Math.max(1, asked.goal().moves()));
    }
}
