// The greatest sum of a run of numbers.
#include <cstdio>

int main() {
  int count, number, ending = 0, best = -100;
  scanf("%d", &count);
  while (count-- > 0 && scanf("%d", &number) == 1) {
    ending = (ending > 0 ? ending : 0) + number;
    if (ending > best) best = ending;
  }
  printf("%d\n", best);
}
