package dev.boxwood.spark;

import dev.boxwood.runtime.Query;
import java.io.Serializable;

/** All that an executor needs to answer rows. */
record Task(SharedFile file, SparkBvh.Settings settings, Question question)
    implements Serializable {
  Question.Solver start() {
    Query query = file.bvh().newQuery();
    settings.accept(query);
    return question.start().apply(query);
  }
}
