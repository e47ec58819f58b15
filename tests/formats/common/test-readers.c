#include "test-readers.h"

int main(int argc, char **argv)
{
    sw_test_init(&argc, &argv);
    add_sample_tests();
    add_slip_tests();
    add_encoding_tests();
    add_container_tests();
    add_export_tests();
    add_reference_tests();
    return g_test_run();
}
