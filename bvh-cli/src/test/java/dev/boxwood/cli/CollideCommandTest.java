package dev.boxwood.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CollideCommandTest extends CommandFixture {
  @Test
  void cubesThatAreApartHaveADistanceAndTwoPoints() throws IOException {
    Path cube = bake(CUBE);
    assertEquals(
        """
        apart by 3.0
        A: face 1 at 1.0,1.0,1.0
        B: face 0 at 2.0,3.0,3.0
        """,
        CommandRun.of("collide", cube, cube, "--place-b", "2,3,3").succeeded());
    JsonObject json =
        CommandRun.of("collide", cube, cube, "--place-a", "-2,-3,-3", "--json")
            .json()
            .getAsJsonObject();
    assertFalse(json.get("intersects").getAsBoolean());
    assertEquals(3, json.get("distance").getAsDouble());
    assertEquals("{\"face\":1,\"point\":[-1.0,-2.0,-2.0]}", json.get("a").toString());
  }

  @Test
  void aRodThroughACubeCrossesTwoOfItsFacesWithFourOfItsOwn() throws IOException {
    Path cube = bake(CUBE);
    String rod = "0.5 0 0 0.25  0 0.5 0 0.25  0 0 3 -1";
    String pairs = "face_a,face_b\n0,2\n0,3\n0,4\n0,5\n1,2\n1,3\n1,4\n1,5\n";
    assertEquals(
        pairs, CommandRun.of("collide", cube, cube, "--place-b", rod, "-o", "-").succeeded());
    JsonObject json =
        CommandRun.of("collide", cube, cube, "--place-b", rod, "--json", "-o", file("pairs.csv"))
            .json()
            .getAsJsonObject();
    assertTrue(json.get("intersects").getAsBoolean());
    assertEquals(0, json.get("distance").getAsDouble());
    assertEquals(8, json.get("pairs").getAsInt());
    assertEquals(pairs, Files.readString(file("pairs.csv")));
  }

  @Test
  void mistakesAreNamed() throws IOException {
    Path cube = bake(CUBE);
    CommandRun.of("collide", cube, cube, "--place-b", "1,2").failed(2, "3, 12 or 16 numbers");
    CommandRun.of("collide", cube, cube, "--place-b", "1,2,x").failed(2, "3, 12 or 16 numbers");
    CommandRun.of("collide", cube, cube, "--place-a", "0 ".repeat(12)).failed(2, "an inverse");
    CommandRun.of("collide", cube, cube, "--json", "-o", "-").failed(2, "standard output");
    CommandRun.of("collide", cube, cube, "-o", file("pairs.txt")).failed(2, ".csv or .npy");
    CommandRun.of("collide", cube, file("mesh.obj")).failed(1, "mesh.obj");
  }
}
