package org.sanwu.puzzles.repertoire;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Move;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.studies.tree.Place;
import org.sanwu.analysis.values.Mirrors;

/**
 * A position in which a repertoire has a move.
 *
 * @param answers the places after the moves that count, from every line that reaches the position; the main one first
 */
public record Card(List<Place> answers) {
    public Card {
        answers = List.copyOf(answers);
    }

    /** Where it is asked. */
    public Place place() {
        return answers.get(0).parent();
    }

    /** Its name in a pupil's record. Another main move makes it a new card. */
    public String id() {
        return place().position() + " " + answers.get(0).move();
    }

    /** Who is to move on the card with this id. */
    static Side sideOf(String id) {
        return Notation.position(id.substring(0, id.lastIndexOf(' '))).turn();
    }

    public List<Move> moves() {
        return answers.stream().map(Place::move).distinct().toList();
    }

    /** Where the move leads in the tree, or else a mirror image of it. */
    public Optional<Place> answer(Move move) {
        return Stream.concat(Stream.of(move), Mirrors.of(place().position(), move).stream())
                .flatMap(twin -> answers.stream().filter(answer -> answer.move().equals(twin)))
                .findFirst();
    }
}
