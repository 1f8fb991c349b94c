package org.sanwu.analysis.studies.pgn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sanwu.analysis.fault.Fault;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Token.Kind;
import org.sanwu.analysis.studies.tree.Chapter;

/** One game of a record, cut into tags and tokens. What its moves mean is not known until it is replayed under rules. */
public final class GameText {
    private final Source source;
    private final int start;
    private final List<TagPair> tags = new ArrayList<>();
    private final Map<String, TagPair> firstOfName = new HashMap<>();
    private final List<Token> tokens = new ArrayList<>();
    private @Nullable Problem malformed;
    private @Nullable Token marker;
    private boolean lettered;

    GameText(Source source, int start) {
        this.source = source;
        this.start = start;
    }

    public Source source() {
        return source;
    }

    /** The offset at which it starts. */
    public int start() {
        return start;
    }

    public Optional<TagPair> tag(String name) {
        return Optional.ofNullable(firstOfName.get(name));
    }

    /** The first thing that is wrong with it under any rules. */
    public Optional<Problem> malformed() {
        return Optional.ofNullable(malformed);
    }

    /** The rules that our own tags name; throws a located fault. */
    public Optional<Rules> rules() {
        Optional<Rules> named = tag(Tags.RULES).map(tag -> read(tag, Notation::rules));
        Optional<TagPair> position = tag(Tags.POSITION).filter(GameText::namesRules);
        if (position.isEmpty()) return named;
        return Optional.of(read(position.get(), text -> {
            Rules own = Notation.setup(text).rules();
            if (named.isPresent() && !named.get().equals(own)) throw PgnFault.RULES_DIFFER.exception(named.get(), own);
            return own;
        }));
    }

    /** Where our own tags say that it starts; the position may leave its rules to the other tag. */
    public Position position(Rules rules) {
        return tag(Tags.POSITION)
                .map(tag -> read(tag, text -> Notation.position(namesRules(tag) ? text : rules + " " + text)))
                .orElseGet(rules::start);
    }

    private static boolean namesRules(TagPair position) {
        return !Typing.fold(position.value()).split("\\s", 2)[0].contains("/");
    }

    /** What the reader makes of a tag's value. Its faults are thrown as a {@link Refusal} at the tag. */
    public <T> T read(TagPair tag, Function<String, T> reader) {
        try {
            return reader.apply(tag.value());
        } catch (FaultException e) {
            throw new Refusal(e.faults().stream()
                    .map(fault -> source.refusal(tag.start(), fault))
                    .toList());
        }
    }

    /**
     * Plays the moves, or throws a {@link Refusal}.
     *
     * @param begun a move whose take the game opens with
     */
    public Chapter replay(Position from, @Nullable Move begun, Consumer<Problem> warnings) {
        if (malformed != null) throw new Refusal(List.of(malformed));
        return Tags.chapter(this, new Replay(this, from, begun, warnings).run());
    }

    List<TagPair> tags() {
        return tags;
    }

    List<Token> tokens() {
        return tokens;
    }

    /** The result that is written after its moves. */
    String result() {
        return marker == null ? "*" : Results.usual(marker);
    }

    boolean hasMarker() {
        return marker != null;
    }

    /** Whether the star that ended it touches a move, and so may only have marked it. */
    boolean endsInStarredMove() {
        return marker != null
                && source.at(marker.start()) == '*'
                && marker.start() > 0
                && source.at(marker.start() - 1) > ' ';
    }

    /** Whether it opens with tags in brackets, as PGN does. */
    boolean isTagged() {
        return !tags.isEmpty() && source.at(tags.get(0).start()) == '[';
    }

    /** Where points are named by letter and digit, a bare number counts the moves. */
    Kind kind(Token token) {
        boolean bareNumber = token.kind() == Kind.MOVE && lettered && !token.isLettered() && token.from() == Token.NONE;
        return bareNumber ? Kind.NUMBER : token.kind();
    }

    void add(TagPair tag) {
        tags.add(tag);
        firstOfName.putIfAbsent(tag.name(), tag);
    }

    void add(Token token) {
        // Of numbers that follow one another only the last counts.
        int last = tokens.size() - 1;
        if (token.kind() == Kind.NUMBER && last >= 0 && tokens.get(last).kind() == Kind.NUMBER) tokens.remove(last);
        tokens.add(token);
        lettered |= token.isLettered();
        if (token.kind() == Kind.UNKNOWN)
            refuse(token.start(), PgnFault.UNKNOWN_WORD.with(source.quote(token.start(), token.end())));
        if (token.kind() == Kind.UNCLOSED_COMMENT) refuse(token.start(), PgnFault.UNCLOSED_COMMENT.with());
    }

    void end(Token result) {
        marker = result;
    }

    /** Spells the result in its tag as PGN does, or takes it from the moves if the tag leaves it open. */
    void tidyResult() {
        tag(Tags.RESULT).ifPresent(tag -> {
            boolean open = !result().equals("*") && Typing.fold(tag.value()).matches("[*?]*");
            String value = open ? result() : Results.usual(tag.value()).orElse(tag.value());
            TagPair tidy = new TagPair(tag.name(), value, tag.start(), tag.end());
            tags.set(tags.indexOf(tag), tidy);
            firstOfName.put(tag.name(), tidy);
        });
    }

    void refuse(int offset, Fault fault) {
        if (malformed == null) malformed = source.refusal(offset, fault);
    }
}
