package org.sanwu.analysis.studies.records;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.pgn.Tags;
import org.sanwu.analysis.studies.tree.Chapter;

/** Writes for Sanmill, and knows which of its variants are ours under another name. */
public final class Sanmill {
    /** Its Cheng San Qi is not our default one. */
    private static final Map<String, Rules> VARIANTS = new TreeMap<>(Map.of(
            "Nine Men's Morris", Notation.rules("morris"),
            "Twelve Men's Morris", Notation.rules("morris,diagonals=on,stones=12"),
            "Cheng San Qi", Notation.rules("chengsan,diagonals=off,first-slide=first,stones=9")));

    private static final Set<String> FOREIGN = Set.of(
            "da_san_qi",
            "zhi_qi",
            "morabaraba",
            "dooz",
            "lasker_morris",
            "russian_mill",
            "cham_gonu",
            "mul_mulan",
            "nerenchi",
            "el_filja");

    private Sanmill() {}

    /** Whether Sanmill has the board. A FEN names no rules. */
    public static boolean hasFen(Rules rules) {
        return rules.game() != Game.WUFU;
    }

    /** Whether Sanmill has a name for the rules, as its PGN needs. */
    public static boolean hasPgn(Rules rules) {
        return variant(rules).isPresent();
    }

    public static String fen(Position position) {
        if (!hasFen(position.rules())) throw RecordFault.NO_SANMILL_FEN.exception(position.rules());
        return Fen.write(position);
    }

    public static String pgn(Chapter chapter) {
        String variant = variant(chapter.rules())
                .orElseThrow(() -> RecordFault.NO_SANMILL_VARIANT.exception(
                        chapter.rules(),
                        VARIANTS.values().stream().map(Rules::toString).collect(Collectors.joining("  "))));
        StringBuilder out = new StringBuilder(Tags.line(
                "Event", chapter.header("Event").orElse(chapter.title().isEmpty() ? "?" : chapter.title())));
        for (String name : List.of("Site", "Date", "Round", "White", "Black"))
            out.append(Tags.line(
                    name,
                    chapter.header(name)
                            .filter(value -> !isPlayOk(name, value))
                            .orElse(name.equals("Date") ? "????.??.??" : "?")));
        // For Sanmill a take is a ply of its own.
        int plies = chapter.root().mainLine().stream()
                .mapToInt(move -> 1 + move.takes().size())
                .sum();
        out.append(Tags.line(Tags.RESULT, Tags.result(chapter)))
                .append(Tags.line(Tags.VARIANT, variant))
                .append(Tags.line("PlyCount", String.valueOf(plies)));
        if (!chapter.start().equals(chapter.rules().start()))
            out.append(Tags.line(Tags.FEN, fen(chapter.start()))).append(Tags.line("SetUp", "1"));
        return out + "\n" + (Pgn.writeMoves(chapter.root()) + " " + Tags.result(chapter)).strip() + "\n";
    }

    /** Sanmill expects numbered points in a game from there. */
    private static boolean isPlayOk(String tag, String value) {
        return tag.equals("Site") && Typing.fold(value).contains("playok");
    }

    /** Rules are the same if their options are, whichever game they are named after. */
    private static Optional<String> variant(Rules rules) {
        return VARIANTS.keySet().stream()
                .filter(name -> rules.options()
                        .equals(Objects.requireNonNull(VARIANTS.get(name)).options()))
                .findFirst();
    }

    /** Whether it is a variant that our options cannot express. */
    static boolean isForeign(String variant) {
        return FOREIGN.contains(id(variant));
    }

    /** The rules for a variant's name or id, or for one of our own names; nothing for Custom or an unknown name. */
    static Optional<Rules> rules(String variant) {
        if (isForeign(variant)) throw RecordFault.VARIANT_UNSUPPORTED.exception(variant.strip());
        String id = id(variant);
        if (id.equals("standard_9mm")) return Optional.of(Game.MORRIS.rules());
        if (id.equals("wu_fu_qi")) return Optional.of(Game.WUFU.rules());
        if (id.matches("(?s)(chengsan|wufu|morris)(,.*)?")) return Optional.of(Notation.rules(variant));
        return VARIANTS.keySet().stream()
                .filter(name -> id(name).equals(id))
                .findFirst()
                .map(VARIANTS::get);
    }

    private static String id(String variant) {
        return Typing.fold(variant).replaceAll("['’‘]", "").replaceAll("[ -]+", "_");
    }
}
