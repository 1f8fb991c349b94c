<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sanwu</groupId>
    <artifactId>sanwu-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sanwu-db</artifactId>
  <description>The data folder: H2 and Lucene</description>

  <properties>
    <!-- 2.5 can forget the last commit after a kill: its file header may name the chunk before. -->
    <h2.version>2.6.260</h2.version>
    <flyway.version>13.13.0</flyway.version>
    <jooq.version>3.19.40</jooq.version>
    <lucene.version>9.12.3</lucene.version>
    <codegen.url>jdbc:h2:file:${project.build.directory}/codegen/db</codegen.url>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.sanwu</groupId>
      <artifactId>sanwu-analysis</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.h2database</groupId>
      <artifactId>h2</artifactId>
      <version>${h2.version}</version>
    </dependency>
    <dependency>
      <groupId>org.flywaydb</groupId>
      <artifactId>flyway-core</artifactId>
      <version>${flyway.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jooq</groupId>
      <artifactId>jooq</artifactId>
      <version>${jooq.version}</version>
    </dependency>
    <!-- Code that sees jOOQ's annotations does not pass -Werror without it. -->
    <dependency>
      <groupId>jakarta.xml.bind</groupId>
      <artifactId>jakarta.xml.bind-api</artifactId>
      <version>4.0.2</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
      <version>${lucene.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>${lucene.version}</version>
    </dependency>
    <dependency>
      <groupId>org.sanwu</groupId>
      <artifactId>sanwu-analysis</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The migrations build a scratch database, and jOOQ generates its classes from that. -->
      <plugin>
        <groupId>org.flywaydb</groupId>
        <artifactId>flyway-maven-plugin</artifactId>
        <version>${flyway.version}</version>
        <configuration>
          <url>${codegen.url}</url>
          <user>sa</user>
          <cleanDisabled>false</cleanDisabled>
          <locations>
            <location>filesystem:${project.basedir}/src/main/resources/db/migration</location>
          </locations>
        </configuration>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>clean</goal>
              <goal>migrate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.jooq</groupId>
        <artifactId>jooq-codegen-maven</artifactId>
        <version>${jooq.version}</version>
        <configuration>
          <logging>WARN</logging>
          <jdbc>
            <url>${codegen.url}</url>
            <user>sa</user>
          </jdbc>
          <generator>
            <database>
              <inputSchema>PUBLIC</inputSchema>
              <excludes>flyway_schema_history</excludes>
            </database>
            <target>
              <packageName>org.sanwu.db.schema</packageName>
            </target>
          </generator>
        </configuration>
        <executions>
          <execution>
            <phase>generate-sources</phase>
            <goals>
              <goal>generate</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
