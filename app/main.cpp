#include "app/program.h"

int main(int argc, char** argv)
{
    return tableside::runProgram(argc, argv);
}
