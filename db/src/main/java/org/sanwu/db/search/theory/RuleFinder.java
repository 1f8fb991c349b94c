package org.sanwu.db.search.theory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sanwu.analysis.endgames.features.Field;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.work.Monitor;
import org.sanwu.db.search.scan.Counts;

/**
 * Chooses rules of thumb among the conjunctions of up to three thresholds. It tries every single term, and extends the
 * most promising rules of each length by every further one. All counts are exact.
 */
final class RuleFinder {
    private static final int MOST_TERMS = 3;

    /** How many rules of each length are extended, for each verdict and each measure. */
    private static final int BEAM = 12;

    /** A further term has to raise a rule's merit by this factor to be worth remembering. */
    private static final double PRICE_OF_A_TERM = 1.3;

    /** A further term has to bring the share of exceptions below this part of what it was. */
    private static final double ERRORS_LEFT = 0.95;

    /** A rule must speak of one hit in so many, and of at least {@link #FEWEST} hits. */
    private static final int RAREST = 10_000;

    private static final int FEWEST = 20;

    /** A rule is left out if this share of its hits fall under rules that were chosen before. */
    private static final double MOST_OVERLAP = 0.7;

    /** A rule with exceptions is left out if it has less than this part of the best one's merit. */
    private static final double LEAST_MERIT = 0.2;

    private final long[] profiles;
    private final Monitor monitor;
    private final Counts.Split all;

    RuleFinder(long[] profiles, Monitor monitor) {
        this.profiles = profiles;
        this.monitor = monitor;
        all = count(profile -> true);
    }

    Counts.Split all() {
        return all;
    }

    /** For each verdict: the shortest and the widest rule that have no exception, and the two most telling ones. */
    List<RuleOfThumb> rules() {
        List<RuleOfThumb> rules = new ArrayList<>();
        for (boolean wins : new boolean[] {true, false}) {
            List<RuleOfThumb> found = candidates(wins);
            List<RuleOfThumb> sure =
                    found.stream().filter(rule -> rule.wrong() == 0).toList();
            int shortest =
                    sure.stream().mapToInt(rule -> rule.terms().size()).min().orElse(0);
            List<RuleOfThumb> chosen = Stream.of(
                            best(sure, RuleOfThumb::right)
                                    .filter(rule -> rule.terms().size() == shortest),
                            best(
                                    sure,
                                    rule -> rule.right()
                                            / Math.pow(2, rule.terms().size())))
                    .flatMap(ranked -> ranked.limit(1))
                    .distinct()
                    .collect(Collectors.toCollection(ArrayList::new));
            double enough = found.stream().mapToDouble(this::merit).max().orElse(0) * LEAST_MERIT;
            List<RuleOfThumb> telling = best(found, this::merit)
                    .takeWhile(rule -> merit(rule) >= enough)
                    .limit(100)
                    .toList();
            int room = chosen.size() + 2;
            for (RuleOfThumb rule : telling) {
                if (chosen.size() < room && isNew(rule, chosen)) chosen.add(rule);
            }
            rules.addAll(chosen);
        }
        return rules;
    }

    private List<RuleOfThumb> candidates(boolean wins) {
        Map<Set<FieldTerm>, RuleOfThumb> found = new LinkedHashMap<>();
        List<RuleOfThumb> beam = List.of(new RuleOfThumb(List.of(), wins, all));
        for (int length = 1; length <= MOST_TERMS; length++) {
            List<RuleOfThumb> longer = new ArrayList<>();
            for (RuleOfThumb rule : beam) {
                monitor.throwIfCancelled();
                for (RuleOfThumb next : extensions(rule)) {
                    if (found.putIfAbsent(Set.copyOf(next.terms()), next) == null && next.wrong() > 0) longer.add(next);
                }
            }
            beam = Stream.concat(
                            best(longer, this::merit).limit(BEAM),
                            best(longer, rule -> rule.right() / (rule.wrong() + 1.0))
                                    .limit(BEAM))
                    .distinct()
                    .toList();
        }
        // A rule that fails one time in three may lead to a good one, but is none itself.
        return found.values().stream()
                .filter(rule -> rule.right() > 2 * rule.wrong())
                .toList();
    }

    /** The rule with each further term that makes it right more often. One pass counts them all. */
    private List<RuleOfThumb> extensions(RuleOfThumb rule) {
        long[][] byValue = new long[Profiles.FIELDS.size()][3 * Profiles.VALUES];
        LongPredicate meets = meets(rule);
        for (int at = 0; at < profiles.length; at += 4) {
            if (!meets.test(profiles[at])) continue;
            for (int field = 0; field < byValue.length; field++) {
                int row = 3 * Profiles.value(profiles[at], field);
                for (int result = 0; result < 3; result++) byValue[field][row + result] += profiles[at + 1 + result];
            }
        }
        List<RuleOfThumb> longer = new ArrayList<>();
        for (int i = 0; i < byValue.length; i++) {
            Field field = Profiles.FIELDS.get(i);
            if (rule.terms().stream().anyMatch(term -> term.field() == field)) continue;
            Counts.Split below = Counts.Split.NONE;
            for (int value = 0; value < Profiles.VALUES; value++) {
                Counts.Split here = Counts.Split.read(byValue[i], 3 * value);
                if (here.total() == 0) continue;
                int most = field.type() == Field.Type.FLAG ? value : FieldTerm.OPEN;
                longer.add(with(
                        rule, new FieldTerm(field, value, most), rule.hits().minus(below)));
                below = below.plus(here);
                longer.add(with(rule, new FieldTerm(field, 0, value), below));
            }
        }
        longer.removeIf(next -> next.right() < Math.max(FEWEST, all.total() / RAREST)
                || 1 - share(next) >= ERRORS_LEFT * (1 - share(rule)));
        return longer;
    }

    private static RuleOfThumb with(RuleOfThumb rule, FieldTerm term, Counts.Split hits) {
        List<FieldTerm> terms = Stream.concat(rule.terms().stream(), Stream.of(term))
                .sorted(Comparator.comparingInt(each -> Profiles.FIELDS.indexOf(each.field())))
                .toList();
        return new RuleOfThumb(terms, rule.wins(), hits);
    }

    /** How much better the rule foretells its hits than the share of wins among all does, less the price of its terms. */
    private double merit(RuleOfThumb rule) {
        double usual = share(new RuleOfThumb(List.of(), rule.wins(), all));
        double gain = rule.right() * Math.log(share(rule) / usual);
        if (rule.wrong() > 0) gain += rule.wrong() * Math.log((1 - share(rule)) / (1 - usual));
        return gain / Math.pow(PRICE_OF_A_TERM, rule.terms().size());
    }

    private static double share(RuleOfThumb rule) {
        return (double) rule.right() / rule.hits().total();
    }

    private static Stream<RuleOfThumb> best(List<RuleOfThumb> rules, ToDoubleFunction<RuleOfThumb> measure) {
        return rules.stream().sorted(Comparator.comparingDouble(measure).reversed());
    }

    private boolean isNew(RuleOfThumb rule, List<RuleOfThumb> chosen) {
        monitor.throwIfCancelled();
        LongPredicate known = chosen.stream().map(RuleFinder::meets).reduce(profile -> false, LongPredicate::or);
        return count(meets(rule).and(known)).total()
                < MOST_OVERLAP * rule.hits().total();
    }

    private Counts.Split count(LongPredicate wanted) {
        long[] sum = new long[3];
        for (int at = 0; at < profiles.length; at += 4) {
            if (!wanted.test(profiles[at])) continue;
            for (int result = 0; result < sum.length; result++) sum[result] += profiles[at + 1 + result];
        }
        return Counts.Split.read(sum, 0);
    }

    private static LongPredicate meets(RuleOfThumb rule) {
        LongPredicate meets = profile -> true;
        for (FieldTerm term : rule.terms()) {
            int field = Profiles.FIELDS.indexOf(term.field());
            meets = meets.and(profile -> {
                int value = Profiles.value(profile, field);
                return term.least() <= value && value <= term.most();
            });
        }
        return meets;
    }
}
