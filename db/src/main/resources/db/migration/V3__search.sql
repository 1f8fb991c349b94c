-- A restore may bring a second query of one name, and both are kept.
CREATE TABLE named_query (
    name VARCHAR NOT NULL,
    rules VARCHAR NOT NULL,
    scope VARCHAR NOT NULL,
    query_text VARCHAR NOT NULL,
    PRIMARY KEY (name, rules, scope, query_text)
);
