package org.sanwu.app.window.search.theory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.features.Comparison;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.endgames.features.KeyedPosition;
import org.sanwu.analysis.endgames.files.TableStore;
import org.sanwu.analysis.studies.tree.Chapter;
import org.sanwu.analysis.studies.tree.Mark;
import org.sanwu.analysis.studies.tree.MovePath;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.app.text.RuleWords;
import org.sanwu.app.text.SearchWords;
import org.sanwu.app.text.Text;
import org.sanwu.db.search.scan.Hit;
import org.sanwu.db.search.scan.TableSearch;
import org.sanwu.db.search.scan.Varied;
import org.sanwu.db.search.theory.RuleOfThumb;
import org.sanwu.db.search.theory.Theory;
import org.sanwu.puzzles.lesson.marks.Claim;
import org.sanwu.puzzles.lesson.marks.Figure;
import org.sanwu.puzzles.lesson.marks.Lesson;
import org.sanwu.puzzles.lesson.marks.Question;
import org.sanwu.puzzles.puzzle.Goal;

/** Writes a rule of thumb out as a lesson: examples, counter-examples and a question. It reads the tables. */
final class RuleLesson {
    private static final int EXAMPLES = 3;
    private static final int COUNTER_EXAMPLES = 3;

    /** How many hits are looked at for each kind of position. */
    private static final int CHOICE = 40;

    /** Long enough to show an idea, and short enough to follow. */
    private static final int BEST_PLIES = 7;

    private static final long SEED = 35;

    private final Theory theory;
    private final RuleOfThumb rule;
    private final TableStore tables;
    private final Monitor monitor;
    private final Varied varied = new Varied();
    private final List<Chapter> chapters = new ArrayList<>();

    RuleLesson(Theory theory, RuleOfThumb rule, TableStore tables, Monitor monitor) {
        this.theory = theory;
        this.rule = rule;
        this.tables = tables;
        this.monitor = monitor;
    }

    Study write() {
        List<String> met = rule.terms().stream().map(RuleWords::condition).toList();
        section(
                Text.of("theory.lesson.examples"),
                some(rule.examples(), EXAMPLES).map(hit -> shown(hit, Text.of("theory.lesson.example", met))));
        if (rule.wrong() > 0)
            section(
                    Text.of("theory.exceptions"),
                    some(rule.exceptions(), COUNTER_EXAMPLES)
                            .map(hit -> shown(hit, Text.of("theory.lesson.exception", met))));
        section(Text.of("theory.lesson.conditions"), rule.terms().stream().flatMap(this::without));
        section(Text.of("theory.lesson.try"), questions());
        String statement = "**" + RuleWords.sentence(theory, rule) + "** " + RuleWords.exceptions(rule) + "\n\n";
        chapters.set(
                0,
                chapters.get(0)
                        .annotate(
                                MovePath.ROOT,
                                notes -> notes.withAfter(
                                        (statement + notes.after() + " " + RuleMarks.legend(rule)).strip())));
        String description = Text.of(
                "theory.lesson.source", theory.query().and(rule.condition()), SearchWords.covered(theory.tables()));
        return new Lesson(Study.of(RuleWords.title(theory, rule), chapters))
                .withDescription(description)
                .study();
    }

    /** A position that lacks just this condition, and ends the other way. */
    private Stream<Chapter> without(FieldTerm missing) {
        List<Condition> parts = new ArrayList<>(List.of(rule.prediction().negate()));
        rule.terms().forEach(term -> parts.add(term.equals(missing) ? term.negate() : term));
        String words = Text.of("theory.lesson.without", RuleWords.condition(missing));
        return some(Condition.all(parts), rule.terms().size() == 1 ? 2 : 1).map(hit -> shown(hit, words));
    }

    /** A win under the rule's conditions, which some move throws away. */
    private Stream<Chapter> questions() {
        if (rule.hits().wins() == 0) return Stream.empty();
        Condition choice = new Comparison(Field.WINNING, Comparison.Relation.LESS, Field.MOVES);
        Question question = new Question(Text.of("theory.lesson.question"), "", "", Goal.KEEP);
        // Without lengths, only a move that alone wins is sure to make progress.
        Condition wanted = Condition.all(List.of(rule.condition(), FieldTerm.result(Outcome.WIN), choice));
        boolean lengths = theory.tables().stream()
                .allMatch(table -> tables.has(theory.query().rules(), table));
        return some(lengths ? wanted : Condition.all(List.of(wanted, FieldTerm.is(Field.WINNING, 1))), 1)
                .map(hit -> played(hit).annotate(MovePath.ROOT, question::putInto))
                .filter(chapter -> !chapter.root().children().isEmpty());
    }

    private void section(String heading, Stream<Chapter> positions) {
        int first = chapters.size();
        positions.forEachOrdered(chapter -> chapters.add(
                chapters.size() == first ? chapter.withTitle(heading) : Lesson.setContinues(chapter, true)));
    }

    private Stream<Hit> some(Condition wanted, int count) {
        return TableSearch.prepare(tables, theory.query().and(wanted), monitor)
                .shuffled(SEED, monitor)
                .limit(CHOICE)
                .sorted(Comparator.comparingInt(hit -> Math.abs(hit.value().plies() - BEST_PLIES)))
                .filter(hit -> varied.test(hit.position()))
                .limit(count);
    }

    private Chapter shown(Hit hit, String words) {
        Chapter chapter = played(hit);
        List<Mark> marks = RuleMarks.on(chapter.start(), rule);
        return chapter.annotate(
                MovePath.ROOT,
                notes -> Claim.of(hit.value())
                        .putInto(Figure.PLAIN.putInto(notes.withAfter(words).withMarks(marks))));
    }

    private Chapter played(Hit hit) {
        KeyedPosition shown = KeyedPosition.of(hit.position(), theory.query().condition(), tables);
        return Chapter.of("", shown.position()).addLine(MovePath.ROOT, shown.line(tables));
    }
}
