package org.sanwu.db.search.scan;

import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.ByteVectorValues;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.Fields;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.PointValues;
import org.apache.lucene.index.SortedDocValues;
import org.apache.lucene.index.SortedNumericDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.index.StoredFieldVisitor;
import org.apache.lucene.index.StoredFields;
import org.apache.lucene.index.TermVectors;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.KnnCollector;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/** A Lucene segment that stores nothing. It refuses a query that needs an index, which must not just match nothing. */
abstract class UnindexedReader extends LeafReader {
    @Override
    public FieldInfos getFieldInfos() {
        throw refusal();
    }

    @Override
    public LeafMetaData getMetaData() {
        return new LeafMetaData(Version.LATEST.major, Version.LATEST, null, false);
    }

    @Override
    public @Nullable CacheHelper getCoreCacheHelper() {
        return null;
    }

    @Override
    public @Nullable CacheHelper getReaderCacheHelper() {
        return null;
    }

    @Override
    public void checkIntegrity() {}

    @Override
    protected void doClose() {}

    @Override
    public Terms terms(String field) {
        throw refusal();
    }

    @Override
    public NumericDocValues getNumericDocValues(String field) {
        throw refusal();
    }

    @Override
    public BinaryDocValues getBinaryDocValues(String field) {
        throw refusal();
    }

    @Override
    public SortedDocValues getSortedDocValues(String field) {
        throw refusal();
    }

    @Override
    public SortedNumericDocValues getSortedNumericDocValues(String field) {
        throw refusal();
    }

    @Override
    public SortedSetDocValues getSortedSetDocValues(String field) {
        throw refusal();
    }

    @Override
    public NumericDocValues getNormValues(String field) {
        throw refusal();
    }

    @Override
    public PointValues getPointValues(String field) {
        throw refusal();
    }

    @Override
    public FloatVectorValues getFloatVectorValues(String field) {
        throw refusal();
    }

    @Override
    public ByteVectorValues getByteVectorValues(String field) {
        throw refusal();
    }

    @Override
    public void searchNearestVectors(String field, float[] target, KnnCollector collector, Bits accepted) {
        throw refusal();
    }

    @Override
    public void searchNearestVectors(String field, byte[] target, KnnCollector collector, Bits accepted) {
        throw refusal();
    }

    @Override
    public TermVectors termVectors() {
        throw refusal();
    }

    @Override
    public StoredFields storedFields() {
        throw refusal();
    }

    @Override
    @Deprecated
    public Fields getTermVectors(int doc) {
        throw refusal();
    }

    @Override
    @Deprecated
    public void document(int doc, StoredFieldVisitor visitor) {
        throw refusal();
    }

    private static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException("only a FusedQuery can search a table");
    }
}
