<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.sanwu</groupId>
    <artifactId>sanwu-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>sanwu-puzzles</artifactId>
  <description>Mining, judging and training; lessons and the built-in courses</description>

  <dependencies>
    <dependency>
      <groupId>org.sanwu</groupId>
      <artifactId>sanwu-db</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <!-- Code that sees jOOQ's annotations does not pass -Werror without it. -->
    <dependency>
      <groupId>jakarta.xml.bind</groupId>
      <artifactId>jakarta.xml.bind-api</artifactId>
      <version>4.0.2</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.sanwu</groupId>
      <artifactId>sanwu-analysis</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
