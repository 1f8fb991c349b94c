package org.sanwu.db.catalogue;

import static org.sanwu.db.schema.Tables.OUTCOME_COUNT;
import static org.sanwu.db.schema.Tables.OUTCOME_LAYER;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jooq.DSLContext;
import org.sanwu.analysis.endgames.outcomes.Layer;
import org.sanwu.analysis.endgames.outcomes.LayerId;
import org.sanwu.analysis.endgames.outcomes.OutcomeCounts;
import org.sanwu.analysis.endgames.outcomes.OutcomeTables;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.tablebase.Material;
import org.sanwu.db.schema.tables.records.OutcomeLayerRecord;

/** The catalogue's rows for the outcome tables. */
final class LayerRows {
    private LayerRows() {}

    static Map<LayerId, Integer> checksums(DSLContext sql) {
        return sql.selectFrom(OUTCOME_LAYER)
                .fetchMap(
                        row -> new LayerId(Notation.rules(row.getRules()), row.getStones()),
                        OutcomeLayerRecord::getChecksum);
    }

    static List<LayerRow> read(DSLContext sql, Rules rules) {
        List<Material> materials = Material.all(rules);
        return sql.selectFrom(OUTCOME_LAYER)
                .where(
                        OUTCOME_LAYER.RULES.eq(
                                new LayerId(rules, LayerId.LEAST).rules().toString()),
                        OUTCOME_LAYER.STONES.le(OutcomeTables.mostStones(rules)))
                .orderBy(OUTCOME_LAYER.STONES)
                .fetch()
                .map(layer -> {
                    SortedMap<Material, OutcomeCounts> counts = new TreeMap<>();
                    sql.selectFrom(OUTCOME_COUNT)
                            .where(OUTCOME_COUNT.LAYER_ID.eq(layer.getId()))
                            .fetch()
                            .forEach(row -> {
                                Material material = new Material(row.getOwn(), layer.getStones() - row.getOwn());
                                counts.put(
                                        material,
                                        new OutcomeCounts(row.getWon(), row.getDrawn(), row.getLost())
                                                .under(rules, material));
                            });
                    counts.keySet().retainAll(materials);
                    return new LayerRow(layer.getStones(), layer.getBytes(), counts);
                });
    }

    static void insert(DSLContext sql, Layer layer) {
        LayerId id = layer.id();
        delete(sql, id);
        int key = sql.insertInto(OUTCOME_LAYER)
                .set(OUTCOME_LAYER.RULES, id.rules().toString())
                .set(OUTCOME_LAYER.STONES, id.stones())
                .set(OUTCOME_LAYER.CHECKSUM, layer.file().checksum())
                .set(OUTCOME_LAYER.BYTES, layer.file().length())
                .returningResult(OUTCOME_LAYER.ID)
                .fetchSingle()
                .value1();
        for (Material material : id.materials()) {
            OutcomeCounts counts = layer.counts(material);
            sql.insertInto(OUTCOME_COUNT)
                    .values(key, material.own(), counts.won(), counts.drawn(), counts.lost())
                    .execute();
        }
    }

    static void delete(DSLContext sql, LayerId id) {
        sql.deleteFrom(OUTCOME_LAYER)
                .where(OUTCOME_LAYER.RULES.eq(id.rules().toString()), OUTCOME_LAYER.STONES.eq(id.stones()))
                .execute();
    }
}
