package org.sanwu.analysis.studies.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A tag of a record, such as {@code [Event "Club night"]}. */
public record Header(String name, String value) {
    static Optional<String> find(List<Header> headers, String name) {
        return headers.stream()
                .filter(header -> header.name.equals(name))
                .map(Header::value)
                .findFirst();
    }

    /** The headers with this one in the place of the first of its name, or else at the end. */
    List<Header> putInto(List<Header> headers) {
        List<Header> changed = new ArrayList<>(headers);
        int index = headers.stream().map(Header::name).toList().indexOf(name);
        if (index < 0) changed.add(this);
        else changed.set(index, this);
        return changed;
    }
}
