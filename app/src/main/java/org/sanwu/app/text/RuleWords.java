package org.sanwu.app.text;

import java.util.List;
import java.util.Optional;
import org.sanwu.analysis.endgames.features.Condition;
import org.sanwu.analysis.endgames.features.FieldTerm;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.db.search.scan.Counts;
import org.sanwu.db.search.theory.RuleOfThumb;
import org.sanwu.db.search.theory.Theory;

/** Says rules of thumb in words. */
public final class RuleWords {
    private static final double NEARLY_ALWAYS = 0.99;
    private static final double USUALLY = 0.8;

    private RuleWords() {}

    /** What the rules are measured against. */
    public static String summary(Theory theory) {
        return Text.of(
                "theory.summary",
                SearchWords.percent(theory.all()),
                theory.all().total());
    }

    /** Such as "With the move, five stones with a running mill always beat four (33,908 of 33,908)." */
    public static String sentence(Theory theory, RuleOfThumb rule) {
        Counts.Split hits = rule.hits();
        String sentence = rule.wins() || hits.losses() == hits.total()
                ? Text.of("theory.sentence", claim(theory, rule), rule.right(), hits.total())
                : Text.of("theory.fewWins", claim(theory, rule), hits.wins(), hits.total());
        Condition rest = theory.beyondMaterial();
        return rest.isAlways() ? sentence : Text.of("theory.within", sentence, rest);
    }

    /** The sentence without its count. */
    public static String title(Theory theory, RuleOfThumb rule) {
        return Text.of("theory.title", claim(theory, rule));
    }

    /** How often it is right. */
    public static String reliability(RuleOfThumb rule) {
        return Text.of(
                "theory.holds", SearchWords.percent(rule.right(), rule.hits().total()));
    }

    public static String exceptions(RuleOfThumb rule) {
        if (rule.wrong() == 0) return Text.of("theory.noException");
        return rule.wins()
                ? Text.of(
                        "theory.failedWins",
                        rule.wrong(),
                        rule.hits().draws(),
                        rule.hits().losses())
                : Text.of("theory.winsAnyway", rule.wrong());
    }

    /** One condition on its own, such as "Black has no threat". White is to move. */
    public static String condition(FieldTerm term) {
        return Text.of("theory.has", term.field().isEnemys() ? Side.BLACK : Side.WHITE, trait(term));
    }

    private static String claim(Theory theory, RuleOfThumb rule) {
        Optional<Material> table =
                theory.tables().size() == 1 ? Optional.of(theory.tables().get(0)) : Optional.empty();
        String own = table.map(stones -> Text.of("theory.ownStones", Text.of("theory.number", stones.own())))
                .orElse(Text.of("theory.players"));
        String enemy = table.map(stones -> Text.of("theory.enemyStones", Text.of("theory.number", stones.enemy())))
                .orElse(Text.of("theory.opponents"));
        return Text.of("theory.claim", side(own, rule, false), verb(rule), side(enemy, rule, true));
    }

    private static String side(String name, RuleOfThumb rule, boolean enemy) {
        List<String> traits = rule.terms().stream()
                .filter(term -> term.field().isEnemys() == enemy)
                .map(RuleWords::trait)
                .toList();
        if (traits.isEmpty()) return name;
        String last = traits.get(traits.size() - 1);
        return Text.of(
                "theory.with",
                name,
                traits.size() == 1 ? last : Text.of("theory.and", traits.subList(0, traits.size() - 1), last));
    }

    private static String verb(RuleOfThumb rule) {
        double share = (double) rule.right() / rule.hits().total();
        if (rule.hits().losses() == rule.hits().total()) return Text.of("theory.alwaysLose");
        if (rule.wrong() == 0) return rule.wins() ? Text.of("theory.always") : Text.of("theory.never");
        if (share >= NEARLY_ALWAYS) return rule.wins() ? Text.of("theory.nearlyAlways") : Text.of("theory.hardlyEver");
        if (share >= USUALLY) return rule.wins() ? Text.of("theory.usually") : Text.of("theory.seldom");
        return rule.wins() ? Text.of("theory.moreOften") : Text.of("theory.lessOften");
    }

    private static String trait(FieldTerm term) {
        int number = term.least() > 0 ? term.least() : term.most();
        String thing = switch (term.field()) {
            case OWN_SWING, ENEMY_SWING -> Text.of("theory.thing.swing");
            case OWN_THREATS, ENEMY_THREATS -> Text.of("theory.thing.threats", number);
            case OWN_PATTERNS, ENEMY_PATTERNS -> Text.of("theory.thing.patterns", number);
            case OWN_OPEN, ENEMY_OPEN -> Text.of("theory.thing.open", number);
            case OWN_BLOCKED, ENEMY_BLOCKED -> Text.of("theory.thing.blocked", number);
            case OWN_MOBILITY, ENEMY_MOBILITY -> Text.of("theory.thing.mobility", number);
            case OWN_STONES, ENEMY_STONES -> Text.of("theory.thing.stones", number);
            default -> throw new IllegalArgumentException("no rule speaks of " + term);
        };
        if (term.most() == 0) return Text.of("theory.no", thing);
        if (term.least() == 1) return Text.of("theory.some", thing);
        String count = Text.of("theory.number", number);
        return term.least() > 0 ? Text.of("theory.atLeast", count, thing) : Text.of("theory.atMost", count, thing);
    }
}
