package dev.boxwood.conformance.queries;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.Gson;
import dev.boxwood.builder.Baker;
import dev.boxwood.builder.BuildOptions;
import dev.boxwood.builder.Mesh;
import dev.boxwood.builder.MeshException;
import dev.boxwood.builder.Strategy;
import dev.boxwood.conformance.queries.BruteForce.Answer;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.runtime.Hit;
import dev.boxwood.runtime.Hits;
import dev.boxwood.runtime.Query;
import dev.boxwood.runtime.Ray;
import dev.boxwood.runtime.Rays;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Small OBJ files in the forms that exporters write, with the answers in cases.json. */
@Tag("kernels")
class ExportedCasesTest {
  record Case(String file, Integer triangles, Double area, List<Probe> rays, Refusal refuse) {
    @Override
    public String toString() {
      return file;
    }
  }

  record Probe(List<Double> o, List<Double> d, Double t, Integer face) {
    Ray ray() {
      return new Ray().set(o.get(0), o.get(1), o.get(2), d.get(0), d.get(1), d.get(2));
    }
  }

  record Refusal(int line) {}

  static Case[] cases() throws IOException, URISyntaxException {
    return new Gson().fromJson(Files.readString(resource("cases.json")), Case[].class);
  }

  private static Path resource(String name) throws URISyntaxException {
    return Path.of(
        ExportedCasesTest.class.getResource("/dev/boxwood/conformance/cases/" + name).toURI());
  }

  @ParameterizedTest
  @MethodSource("cases")
  void everyStrategyGivesTheAnswer(Case expected) throws IOException, URISyntaxException {
    Path obj = resource(expected.file);
    if (expected.refuse != null) {
      String message = assertThrows(MeshException.class, () -> Mesh.read(obj)).getMessage();
      assertTrue(message.startsWith(obj + ":" + expected.refuse.line + ": "), message);
      return;
    }
    Mesh mesh = Mesh.read(obj);
    for (Strategy strategy : Strategy.all()) {
      try (Bvh bvh = Bvh.open(Baker.bake(mesh, BuildOptions.defaults().withStrategy(strategy)))) {
        bvh.verify();
        if (expected.triangles != null) {
          assertEquals(expected.triangles, bvh.info().mesh().triangles());
        }
        if (expected.area != null) {
          assertEquals(expected.area, bvh.info().mesh().surfaceArea(), 1e-4 * expected.area);
        }
        assertHits(bvh.newQuery(), expected.rays, strategy.name());
      }
    }
  }

  /** The batch has a run of each ray, and then the rays in turn. */
  private static void assertHits(Query query, List<Probe> probes, String strategy) {
    int runs = TestRays.RUN * probes.size();
    Rays rays = Rays.allocate(runs + TestRays.RUN);
    for (int i = 0; i < rays.size(); i++) {
      rays.set(i, probes.get(i < runs ? i / TestRays.RUN : i % probes.size()).ray());
    }
    Hits hits = new Hits();
    query.closestHits(rays, hits);
    Hit hit = new Hit();
    for (Probe probe : probes) {
      String label = strategy + ", " + probe;
      assertEquals(probe.t != null, query.closestHit(probe.ray(), hit), label);
      assertEquals(probe.t != null, query.anyHit(probe.ray()), label);
      if (probe.t != null) {
        assertEquals(probe.t, hit.t(), 1e-4 * probe.t, label);
      }
      if (probe.face != null) {
        assertEquals(probe.face, hit.face(), label);
      }
    }
    for (int i = TestRays.RUN - 1; i < rays.size(); i += i < runs - 1 ? TestRays.RUN : 1) {
      query.closestHit(rays.get(i, new Ray()), hit);
      assertEquals(Answer.of(hit), Answer.of(hits.get(i, hit)), strategy);
    }
  }
}
