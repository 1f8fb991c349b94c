package org.sanwu.db.search.scan;

import org.apache.lucene.codecs.DocValuesProducer;
import org.apache.lucene.codecs.FieldsProducer;
import org.apache.lucene.codecs.KnnVectorsReader;
import org.apache.lucene.codecs.NormsProducer;
import org.apache.lucene.codecs.PointsReader;
import org.apache.lucene.codecs.StoredFieldsReader;
import org.apache.lucene.codecs.TermVectorsReader;
import org.apache.lucene.index.CodecReader;
import org.apache.lucene.index.FieldInfos;
import org.apache.lucene.index.LeafMetaData;
import org.apache.lucene.util.Version;
import org.jspecify.annotations.Nullable;

/** A Lucene segment that stores nothing. It refuses a query that needs an index, which must not just match nothing. */
abstract class UnindexedReader extends CodecReader {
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
    public FieldsProducer getPostingsReader() {
        throw refusal();
    }

    @Override
    public DocValuesProducer getDocValuesReader() {
        throw refusal();
    }

    @Override
    public NormsProducer getNormsReader() {
        throw refusal();
    }

    @Override
    public PointsReader getPointsReader() {
        throw refusal();
    }

    @Override
    public KnnVectorsReader getVectorReader() {
        throw refusal();
    }

    @Override
    public TermVectorsReader getTermVectorsReader() {
        throw refusal();
    }

    @Override
    public StoredFieldsReader getFieldsReader() {
        throw refusal();
    }

    private static UnsupportedOperationException refusal() {
        return new UnsupportedOperationException("only a FusedQuery can search a table");
    }
}
