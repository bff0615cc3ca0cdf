package dev.boxwood.samples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.boxwood.runtime.Bvh;
import dev.boxwood.samples.Arena.Player;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArenaTest {
  private static void play(Arena arena, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      arena.tick();
    }
  }

  private static List<Integer> health(Arena arena) {
    return arena.players.stream().map(player -> player.health).toList();
  }

  @Test
  void playersSlideAlongTheWallUnseenUntilTheDoorOpens() throws IOException {
    try (Bvh cube = Arena.cube()) {
      Arena arena = new Arena(cube);
      play(arena, 120);
      Player red = arena.players.getFirst();
      assertEquals(-0.6, red.place[0], 1e-4, "half the wall, and the radius");
      assertEquals(0.9, red.place[1], 1e-4, "on the floor");
      assertEquals(-3, red.place[2], 1e-4, "with none of its speed along the wall lost");
      assertTrue(arena.sees(0, 1));
      assertFalse(arena.sees(1, 2) || arena.sees(1, 3));
      assertEquals(List.of(3, 3, 3, 3), health(arena));
      play(arena, 240);
      assertEquals(List.of(0, 2, 0, 0), health(arena));
    }
  }

  @Test
  void aTickAllocatesNothingOnceWarm() throws IOException {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    try (Bvh cube = Arena.cube()) {
      Arena arena = new Arena(cube);
      long allocated = 1;
      for (int round = 0; round < 100 && allocated > 0; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        play(arena, 60);
        allocated = threads.getCurrentThreadAllocatedBytes() - before;
      }
      assertEquals(0, allocated);
    }
  }
}
